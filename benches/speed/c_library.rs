//! The one-call functions of the C library, through its shared object, against the same in Rust.

use std::{ffi::c_int, path::Path, process::Command};

use hupai::{Counts, Hand, Rules};
use libloading::{Library, library_filename};

use crate::{
    race::{Races, over},
    reference::Dealer,
};

#[repr(C)]
struct CRules([u64; 4]);

type Question<T> = unsafe extern "C" fn(*const CRules, *const u8) -> T;

pub fn run(races: &mut Races) {
    let package = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../bindings/c");
    let build = ["build", "--quiet", "--release", "--target-dir", "target"];
    assert!(Command::new("cargo").args(build).current_dir(&package).status().unwrap().success());
    // SAFETY: the library runs nothing as it loads, and these are the types of its header.
    let library =
        unsafe { Library::new(package.join("target/release").join(library_filename("hupai"))) }.unwrap();
    let (rules, is_win, shanten, useful) = unsafe {
        (
            library.get::<extern "C" fn() -> CRules>(b"hupai_riichi").unwrap()(),
            *library.get::<Question<c_int>>(b"hupai_counts_is_win").unwrap(),
            *library.get::<Question<c_int>>(b"hupai_counts_shanten").unwrap(),
            *library.get::<Question<u64>>(b"hupai_counts_useful").unwrap(),
        )
    };
    let mut dealer = Dealer::new(8);
    let hands: Vec<Counts> = (0..100_000).map(|_| dealer.take(&[4; 34], 14)).collect();
    macro_rules! race {
        ($question:ident) => {
            races.compare(
                concat!("`hupai_counts_", stringify!($question), "` in C"),
                1.0 / 1.3,
                over(&hands, |counts| unsafe { $question(&rules, counts.as_ptr()) }),
                over(&hands, |counts| Hand::new(Rules::RIICHI, counts).unwrap().$question()),
            )
        };
    }
    race!(is_win);
    race!(shanten);
    race!(useful);
}
