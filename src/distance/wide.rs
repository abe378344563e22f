//! The distance to a win of up to four melds, three kinds to a step.

use super::{
    Ask, Nearest,
    tally::{self, Tally},
};
use crate::{
    Form,
    generated::wide::{FIRST, MERGE, MISSING, SECOND, THIRD},
    model::{
        form::{FOURTEEN, Forms},
        layout::{COPIES, GROUPS, RANKS, Start},
        rule_set::{RULE_SETS, RuleSet},
        triple::{ANY_BYTE, THIRD_UNIT, TRIPLE_UNITS, TRIPLES, triple_counts},
    },
    packed::Packed,
};

const FORMS: Forms =
    Forms::of(&[Form::Standard, Form::SevenPairs, Form::SevenDistinctPairs, Form::ThirteenOrphans]);

pub(crate) const BYTES: usize = size_of_val(&FIRST)
    + size_of_val(&SECOND)
    + size_of_val(&THIRD)
    + size_of_val(&MERGE)
    + size_of_val(&MISSING)
    + size_of_val(&ONE_MORE)
    + size_of_val(&ONE_FEWER)
    + tally::BYTES;

/// The wins to aim for: the standard form and perhaps others, out of some kinds.
#[derive(Clone, Copy)]
pub struct Aim {
    forms: Forms,
    kinds: u64,
    starts: [Start; GROUPS],
}

/// For each rule set, its aim if that one covers all its wins.
const AIMS: [Option<Aim>; RULE_SETS.len()] = {
    let (mut aims, mut index) = ([None; RULE_SETS.len()], 0);
    while index < aims.len() {
        let RuleSet { forms, kinds, size, has_void, .. } = RULE_SETS[index];
        if forms.0 & !FORMS.0 == 0 && size == FOURTEEN && !has_void {
            aims[index] = Some(Aim::new(forms, kinds));
        }
        index += 1;
    }
    aims
};

/// The nearest wins among the forms that the wide tables know, and the forms that are left.
pub fn take_what_it_can(hand: &Packed, forms: Forms, size: u8, kinds: u64, ask: Ask) -> (Nearest, Forms) {
    if size > FOURTEEN || !forms.contains(Form::Standard) {
        return (Nearest::NONE, forms);
    }
    let mut nearest = Aim::new(forms, kinds).nearest(&hand.only(kinds), size, ask);
    if ask == Ask::Spare {
        nearest.kinds |= tally::held(hand) & !kinds;
    }
    (nearest, Forms(forms.0 & !FORMS.0))
}

impl Aim {
    #[inline(always)]
    pub fn of(rules: crate::Rules) -> Option<&'static Aim> {
        AIMS[rules.index()].as_ref()
    }

    const fn new(forms: Forms, kinds: u64) -> Aim {
        let starts = [Start::of(0, kinds), Start::of(1, kinds), Start::of(2, kinds), Start::of(3, kinds)];
        Aim { forms, kinds, starts }
    }

    /// The nearest wins for a hand of `size` that holds only the aim's kinds.
    #[inline(always)]
    pub fn nearest(&self, hand: &Packed, size: u8, ask: Ask) -> Nearest {
        let ([m, p, s, z], others) = (self.groups(hand), Tally::of(hand, self.forms, size));
        let (mp, sz, by_class) = (merge(m.class, p.class), merge(s.class, z.class), missing_by_class(size));
        let standard = by_class[usize::from(merge(mp, sz))];
        let missing = standard.min(others.missing());
        if ask == Ask::Nothing || missing == 0 {
            return Nearest { missing, kinds: 0 };
        }
        let mut kinds = if others.missing() == missing { others.kinds(hand, missing, ask) } else { 0 };
        if standard == missing {
            let probe =
                Probe { neighbours: if ask == Ask::Useful { &ONE_MORE } else { &ONE_FEWER }, by_class };
            let sum = (probe.sum(z, merge(mp, s.class)) << (3 * RANKS))
                + (probe.sum(s, merge(mp, z.class)) << (2 * RANKS))
                + (probe.sum(p, merge(sz, m.class)) << RANKS)
                + probe.sum(m, merge(sz, p.class));
            // Each term is `missing` or one away from it, so the difference has a bit for each kind that matters.
            let changing = sum.abs_diff(u64::from(missing) * ((1 << (GROUPS * RANKS)) - 1));
            kinds |= if ask == Ask::Useful { changing } else { tally::held(hand) & !changing };
        }
        Nearest { missing, kinds: kinds & self.kinds }
    }

    #[inline(always)]
    pub fn is_win(&self, hand: &Packed, size: u8) -> bool {
        if tally::might_win(hand) && Tally::of(hand, self.forms, size).missing() == 0 {
            return true;
        }
        let [m, p, s, z] = self.groups(hand);
        missing_by_class(size)[usize::from(merge(merge(m.class, p.class), merge(s.class, z.class)))] == 0
    }

    /// Written out, since a loop would not be unrolled and would leave the groups in memory.
    #[inline(always)]
    fn groups(&self, hand: &Packed) -> [Group; GROUPS] {
        [self.group(hand, 0), self.group(hand, 1), self.group(hand, 2), self.group(hand, 3)]
    }

    #[inline(always)]
    fn group(&self, hand: &Packed, group: usize) -> Group {
        let first = &FIRST[self.starts[group] as usize];
        let [a, b, c] = [hand.triple(3 * group), hand.triple(3 * group + 1), hand.triple(3 * group + 2)];
        Group { first, a, b, c, class: third(second(first[usize::from(a)], b), c) }
    }
}

#[derive(Clone, Copy)]
struct Group {
    first: &'static [u16; ANY_BYTE],
    a: u8,
    b: u8,
    c: u8,
    class: u8,
}

/// Tries one more copy, or one fewer, of each rank of a group.
struct Probe {
    neighbours: &'static Neighbours,
    by_class: &'static [u8; ANY_BYTE],
}

impl Probe {
    /// The sum over the ranks of the tiles then missing, times two to the rank. `rest` is the other groups' class.
    #[inline(always)]
    fn sum(&self, Group { first, a, b, c, .. }: Group, rest: u8) -> u64 {
        let with_rest = &MERGE[usize::from(rest)];
        if a | b | c == 0 {
            // To an empty group all ranks are alike.
            let class = third(second(first[usize::from(self.neighbours[0][0])], 0), 0);
            return ((1 << RANKS) - 1) * u64::from(self.by_class[usize::from(with_rest[usize::from(class)])]);
        }
        self.sum_of_ranks(first, a, b, c, with_rest)
    }

    #[inline(never)]
    fn sum_of_ranks(&self, first: &[u16; ANY_BYTE], a: u8, b: u8, c: u8, with_rest: &[u8; ANY_BYTE]) -> u64 {
        let mut classes = [0; RANKS];
        let by_b = &SECOND.as_flattened()[first[usize::from(a)].into()..][..ANY_BYTE];
        let by_c = &THIRD.as_flattened()[THIRD_UNIT * usize::from(by_b[usize::from(b)])..][..ANY_BYTE];
        for kind in 0..3 {
            let neighbour = |triple: u8| usize::from(self.neighbours[usize::from(triple)][kind]);
            classes[kind] = third(second(first[neighbour(a)], b), c);
            classes[3 + kind] = third(by_b[neighbour(b)], c);
            classes[6 + kind] = by_c[neighbour(c)];
        }
        classes.iter().rfold(0, |sum, &class| {
            2 * sum + u64::from(self.by_class[usize::from(with_rest[usize::from(class)])])
        })
    }
}

/// Slicing by the triple first leaves only a check against a constant.
#[inline(always)]
fn second(row: u16, triple: u8) -> u16 {
    SECOND.as_flattened()[triple.into()..][..SECOND.as_flattened().len() - ANY_BYTE][usize::from(row)]
}

#[inline(always)]
fn third(row: u16, triple: u8) -> u8 {
    THIRD.as_flattened()[triple.into()..][..THIRD.as_flattened().len() - ANY_BYTE]
        [THIRD_UNIT * usize::from(row)]
}

#[inline(always)]
fn merge(left: u8, right: u8) -> u8 {
    MERGE[usize::from(left)][usize::from(right)]
}

#[inline(always)]
fn missing_by_class(size: u8) -> &'static [u8; ANY_BYTE] {
    &MISSING[usize::from(size) % MISSING.len()]
}

/// For each kind of a triple, the triple with that count changed, or itself if it cannot be.
type Neighbours = [[u8; 4]; ANY_BYTE];

static ONE_MORE: Neighbours = neighbours(COPIES, 1);
static ONE_FEWER: Neighbours = neighbours(0, -1);

const fn neighbours(end: u8, step: i8) -> Neighbours {
    let mut table = [[0; 4]; ANY_BYTE];
    let mut entry = 0;
    while entry < 3 * TRIPLES {
        let (triple, kind) = ((entry / 3) as u8, entry % 3);
        let step = if triple_counts(triple)[kind] == end { 0 } else { step * TRIPLE_UNITS[kind] as i8 };
        table[triple as usize][kind] = triple.wrapping_add_signed(step);
        entry += 1;
    }
    table
}
