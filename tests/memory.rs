//! What each question takes from the heap. There is one test, since the allocator counts every thread.

#![cfg(feature = "alloc")]

use std::hint::black_box;

use hupai::{Deal, Hand, Plan, Rules, TileSet, Zjoi};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn peak<R>(work: impl FnOnce() -> R) -> usize {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    black_box(work());
    HEAP.peak_usage().saturating_sub(before)
}

#[test]
fn peaks_stay_within_their_limits() {
    let distribution = peak(|| Deal::new(Rules::RIICHI).distribution(|_| true).unwrap());
    let scattered =
        |ranks: u32| [4, 12, 15, 27, 32, 47, 55, 55, 59, 68, 77, 87, 89].map(|it| it * ranks / 100);
    let [short, long] =
        [100, 1000].map(|ranks| peak(|| Zjoi::new(ranks, &scattered(ranks)).unwrap().answer()));
    let hand = Hand::parse(Rules::MCR, "147p258s369m1z*[234m]").unwrap();
    let core =
        peak(|| (hand.shanten(), hand.spare(), hand.splits().count(), Deal::new(Rules::MCR).winning_deals()));

    let waits = Rules::all()
        .map(|rules| {
            peak(|| Deal::new(rules).tiles(rules.win_size() - 1).unwrap().waits(TileSet::from_bits(0x1049)))
        })
        .max()
        .unwrap();
    // Without the tuned paths the farthest hand would take minutes.
    let far = if cfg!(feature = "small") { "2379m1568p24479s1z" } else { "147m258p369s12345z" };
    let far = Hand::parse(Rules::RIICHI, far).unwrap();
    let plan = Plan::new(&far, &far.wall(&[0; 34]).unwrap()).draws(17).detours(0);
    let plan = peak(|| plan.solve().unwrap());
    println!("waits: {waits} bytes; plan: {plan} bytes");
    assert!(waits < 1 << 20 && (1..if cfg!(feature = "small") { 1 << 20 } else { 16 << 20 }).contains(&plan));
    println!("distribution: {distribution} bytes; zjoi: {short} bytes at n = 100, {long} at n = 1000");
    assert!(distribution < 64 << 20);
    assert!(long <= 10 * short);
    assert_eq!(core, 0);

    #[cfg(feature = "generator")]
    {
        let file: hupai::generator::RuleFile =
            include_str!("../examples/rules/three-colour-run.toml").parse().unwrap();
        let deal = Deal::new(file.compile().unwrap());
        let refusal = peak(|| deal.sampler(3, hupai::Weight::Deals, |_| true).unwrap_err());
        assert!(refusal < 64 << 20, "{refusal}");
    }
}
