//! Each speed target as a ratio to its baseline, side by side. `docs/benchmarks.md` has the latest figures.

mod c_library;
mod census;
mod commands;
mod contest;
mod counting;
#[path = "../../tests/standalone/drivers.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod drivers;
mod files;
mod games;
mod hands;
mod odds;
mod plans;
mod race;
#[path = "../../tests/reference/mod.rs"]
mod reference;
mod standalone;
mod textbook;

fn main() {
    if std::env::args().nth(1).as_deref() == Some(textbook::ARGUMENT) {
        return textbook::main();
    }
    let mut races = race::Races::new();
    counting::run(&mut races);
    hands::run(&mut races);
    games::run(&mut races);
    files::run(&mut races);
    standalone::run(&mut races);
    c_library::run(&mut races);
    plans::run(&mut races);
    commands::run(&mut races);
    contest::run(&mut races);
    odds::run(&mut races);
    census::run(&mut races);
    races.report();
}
