//! How far a plan searches when its caller names no detours. The work is counted, not timed, so that answers repeat.

use super::{Advice, search::Halt};
use crate::hand::Hand;

/// The work that the whole searches may take together, and then the narrowed ones. A unit is about a nanosecond.
const WHOLE_WORK: usize = 1_500_000_000;
const NARROWED_WORK: usize = 400_000_000;

/// One more detour takes at least so many times the work, as a rule. A wrong guess costs only time, or a detour.
const LEAST_GROWTH: usize = 6;

/// One search.
#[derive(Clone, Copy)]
pub struct Effort {
    pub detours: usize,
    pub most_hands: usize,
    /// For a narrowed search: how many draws a far hand follows. It then tries only its least connected discard.
    pub width: Option<usize>,
    /// If not, only the least connected first discard is tried.
    pub tries_each_first: bool,
}

impl Effort {
    pub const fn whole(detours: usize) -> Effort {
        Effort { detours, most_hands: usize::MAX, width: None, tries_each_first: true }
    }
}

/// An answer, and how many hands it took.
pub type Outcome = Result<(Advice, usize), Halt>;

/// The answer of the deepest search that fits the work.
pub fn best_within_bounds(
    hand: &Hand,
    draws: usize,
    mut search: impl FnMut(Effort) -> Outcome,
) -> Result<Advice, Halt> {
    let is_plain = !hand.rules.has_wild() && !hand.rules.has_fifth_copy() && hand.wildcards == 0;
    let most_detours = if is_plain && hand.shanten() <= 0 { 2 } else { 1 };
    let (whole, work) = ((0..=most_detours).map(Effort::whole), work_of_a_hand(hand, draws));
    if let Some(advice) = deepest(whole, WHOLE_WORK / work, LEAST_GROWTH, &mut search)? {
        return Ok(advice);
    }
    let narrowed =
        |width, tries_each_first| Effort { width: Some(width), tries_each_first, ..Effort::whole(0) };
    let widening = [2, 3, 5, 8, usize::MAX].map(|width| narrowed(width, false));
    let efforts = widening.into_iter().chain([narrowed(usize::MAX, true)]);
    match deepest(efforts, NARROWED_WORK / work, 1, &mut search)? {
        Some(advice) => Ok(advice),
        // One line of draws is always short.
        None => search(narrowed(1, false)).map(|(advice, _)| advice),
    }
}

/// Tries the efforts in turn, while the hands that are left allow `growth` times those of the last.
fn deepest(
    efforts: impl Iterator<Item = Effort>,
    mut hands_left: usize,
    growth: usize,
    search: &mut impl FnMut(Effort) -> Outcome,
) -> Result<Option<Advice>, Halt> {
    let mut best = None;
    for effort in efforts {
        let (advice, hands) = match search(Effort { most_hands: hands_left, ..effort }) {
            Err(Halt::Work) => break,
            outcome => outcome?,
        };
        (best, hands_left) = (Some(advice), hands_left.saturating_sub(hands));
        if growth * hands > hands_left {
            break;
        }
    }
    Ok(best)
}

/// It is the same in a build that lacks some tables and is slower, so that the answers are.
fn work_of_a_hand(hand: &Hand, draws: usize) -> usize {
    let to_find_nearest = match hand.rules.paths().fits_the_walk {
        true => hand.rules.set().search_work.into(),
        false => 8000 * hand.position().open_variants().count(),
    };
    let to_remember = 150 + 18 * draws;
    to_find_nearest + to_remember
}

/// It runs with `small` too.
#[cfg(feature = "generator")]
#[test]
fn the_tables_of_a_build_do_not_change_the_work() {
    let file: crate::generator::RuleFile =
        include_str!("../../../examples/rules/hongzhong.toml").parse().unwrap();
    let all = [file.compile(), file.only(&[]).compile()].map(Result::unwrap);
    let rules = all.into_iter().chain(crate::Rules::RIICHI.with_fifth_copy());
    let work = rules.map(|rules| work_of_a_hand(&Hand::parse(rules, "1m").unwrap(), 0));
    assert_eq!(work.collect::<Vec<_>>(), [850, 850, 200]);
}
