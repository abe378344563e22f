//! The list of rule sets. A new entry here gets its tables from the generator.

use super::{
    form::{Form::*, Forms},
    layout::{ALL_KINDS, SUITED_KINDS},
};

#[derive(Clone, Copy)]
pub(crate) struct RuleSet {
    pub name: &'static str,
    /// Bit `i` is set if kind `i` is in play.
    pub kinds: u64,
    /// Tiles in a win.
    pub size: u8,
    pub forms: Forms,
    /// Whether a win must lack one of the suits.
    pub has_void: bool,
}

const TWO_TO_EIGHT_MAN: u64 = 0b1111_1110;

const BASIC: RuleSet = RuleSet {
    name: "basic",
    kinds: ALL_KINDS,
    size: 14,
    forms: Forms::of(&[Standard, SevenPairs]),
    has_void: false,
};

const RIICHI: RuleSet =
    RuleSet { name: "riichi", forms: Forms::of(&[Standard, SevenDistinctPairs, ThirteenOrphans]), ..BASIC };

pub(crate) const RULE_SETS: [RuleSet; 7] = [
    BASIC,
    RIICHI,
    RuleSet { name: "sanma", kinds: ALL_KINDS & !TWO_TO_EIGHT_MAN, ..RIICHI },
    RuleSet { name: "hongkong", forms: Forms::of(&[Standard, ThirteenOrphans]), ..BASIC },
    RuleSet {
        name: "mcr",
        forms: Forms::of(&[Standard, SevenPairs, ThirteenOrphans, KnittedStraight, HonoursAndKnitted]),
        ..BASIC
    },
    RuleSet { name: "sichuan", kinds: SUITED_KINDS, has_void: true, ..BASIC },
    RuleSet { name: "taiwan", size: 17, forms: Forms::of(&[Standard]), ..BASIC },
];
