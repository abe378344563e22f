//! Each speed target as a ratio to its baseline, side by side. `docs/benchmarks.md` has the latest figures.

mod census;
mod contest;
mod counting;
mod hands;
mod odds;
mod race;
#[path = "../../tests/reference/mod.rs"]
mod reference;
mod textbook;

fn main() {
    if std::env::args().nth(1).as_deref() == Some(textbook::ARGUMENT) {
        return textbook::main();
    }
    let mut races = race::Races::new();
    counting::run(&mut races);
    hands::run(&mut races);
    contest::run(&mut races);
    odds::run(&mut races);
    census::run(&mut races);
    races.report();
}
