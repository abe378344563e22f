//! A rule file that is refused keeps no memory. There is one test, since the allocator counts every thread.

#![cfg(feature = "generator")]

use hupai::generator::RuleFile;
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn a_table_that_explodes_is_refused_at_its_form_and_leaves_nothing() {
    let across = (1..=9).flat_map(|a| (1..=9).map(move |b| format!("'{a}m {b}s', "))).collect::<String>();
    let form =
        |name: &str, of: &str| format!("[[form]]\nname = '{name}'\nparts = [{{ count = 7, of = [{of}] }}]\n");
    let text = format!(
        "name = 'x'\n{}{}{}",
        form("first", "'pair'"),
        form("huge", &across),
        form("last", "'13a', '24a'")
    );

    let before = HEAP.current_usage();
    let error = text.parse::<RuleFile>().and_then(|file| file.compile()).unwrap_err();
    assert!(
        error.line() == 5 && error.to_string().contains("too large") && error.to_string().contains("huge"),
        "{error}"
    );
    drop(error);
    // The test harness may take a little meanwhile.
    assert!(HEAP.current_usage() < before + 1024);
}
