//! The committed tables are fresh, minimal and of a pinned size.

use std::collections::BTreeSet;
#[cfg(feature = "alloc")]
use std::{collections::BTreeMap, env, ffi::OsString, fs, path::Path};

use hupai::tables::Table;

#[cfg(feature = "alloc")]
fn files_in(folder: &Path) -> BTreeMap<OsString, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read_to_string(entry.path()).unwrap())).collect()
}

/// A build with no allocator skips some tables.
#[cfg(feature = "alloc")]
#[test]
fn the_committed_copy_is_fresh() {
    let built = files_in(&Path::new(env!("OUT_DIR")).join("generated"));
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("generated");
    if env::var_os("HUPAI_REFRESH").is_some_and(|value| value == "1") {
        files_in(&folder).keys().for_each(|name| fs::remove_file(folder.join(name)).unwrap());
        built.iter().for_each(|(name, text)| fs::write(folder.join(name), text).unwrap());
    }
    let committed = files_in(&folder);
    let stale: BTreeSet<_> =
        built.keys().chain(committed.keys()).filter(|&name| built.get(name) != committed.get(name)).collect();
    assert!(stale.is_empty(), "{stale:?} are stale: run `HUPAI_REFRESH=1 cargo test --test generated`");
    assert!(built.values().map(String::len).sum::<usize>() < 5_000_000);
}

#[test]
fn sizes_are_pinned() {
    let sizes: Vec<_> = Table::all()
        .map(|it| (it.name(), it.reachable_states(), it.transitions().len(), it.bytes()))
        .collect();
    let pinned = [
        ("exact-basic", 128, 109, 1132),
        ("exact-riichi", 178, 164, 1724),
        ("exact-hongkong", 155, 143, 1484),
        ("exact-mcr", 2276, 1472, 15824),
        ("exact-taiwan", 68, 56, 574),
        ("contains-zjoi", 1840, 567, 5741),
        ("contains-standard", 3119, 1529, 15786),
        ("contains-seven-pairs", 138, 95, 1090),
        ("contains-seven-distinct-pairs", 106, 76, 898),
        ("contains-thirteen-orphans", 59, 40, 453),
        ("contains-knitted-straight", 448, 304, 3174),
        ("contains-honours-and-knitted", 125, 106, 1202),
        ("distance-standard", 15117, 7771, 175388),
        ("distance-seven-pairs", 447, 309, 9515),
        ("distance-seven-distinct-pairs", 317, 233, 7690),
        ("distance-thirteen-orphans", 124, 96, 2236),
        ("distance-knitted-straight", 2210, 1415, 21801),
        ("distance-honours-and-knitted", 132, 128, 3042),
    ];
    assert_eq!(sizes, pinned);
}

#[test]
fn every_state_is_reachable() {
    for table in Table::all() {
        let (mut reached, mut pending) =
            (BTreeSet::new(), table.starts().map(|start| start.1).collect::<Vec<_>>());
        while let Some(state) = pending.pop() {
            if reached.insert(state) {
                pending.extend(table.transitions()[usize::from(state)]);
            }
        }
        assert_eq!(reached.len(), table.transitions().len(), "{table:?}");
    }
}

/// Splits the states by what they answer, then by where they lead, until nothing changes.
#[test]
fn no_two_states_behave_alike() {
    fn numbered<K: Ord + Clone>(keys: Vec<K>) -> Vec<usize> {
        let distinct: Vec<K> = keys.iter().cloned().collect::<BTreeSet<K>>().into_iter().collect();
        keys.iter().map(|key| distinct.binary_search(key).unwrap()).collect()
    }
    for table in Table::all() {
        let rows = table.transitions();
        let answer = |state| {
            let (forms, costs): (Vec<_>, Vec<_>) =
                (table.forms(state).collect(), table.costs(state).collect());
            (table.accepts(state), table.is_end(state), forms, costs)
        };
        let mut classes = numbered((0..rows.len() as u16).map(answer).collect());
        loop {
            let onward = |row: &[u16; 5]| row.map(|next| classes[usize::from(next)]);
            let finer = numbered(classes.iter().copied().zip(rows.iter().map(onward)).collect());
            if finer == classes {
                break;
            }
            classes = finer;
        }
        assert_eq!(classes.into_iter().max(), Some(rows.len() - 1), "{table:?}");
    }
}
