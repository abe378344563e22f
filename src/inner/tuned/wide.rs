//! The distance to a win of up to four melds, three kinds to a step.

use super::tally::{self, Tally};
use crate::{
    inner::{Ask, Nearest},
    model::{ANY_BYTE, Aim, GROUPS, RANKS, Start, THIRD_UNIT, Wide},
    rules::generated::{
        neighbours::{ONE_FEWER, ONE_MORE},
        wide::WIDE,
    },
    tiles::Packed,
};

impl Aim {
    #[inline(always)]
    fn tables(&self) -> &'static Wide {
        self.fifth_copy.unwrap_or(&WIDE)
    }

    /// The nearest wins for a hand of `size`, if its melds used up no copies.
    #[inline(always)]
    pub(crate) fn nearest(&self, hand: &Packed, size: u8, ask: Ask) -> Nearest {
        let wide = self.tables();
        let merge = |left: u8, right: u8| wide.merge(left, right);
        let (others, [m, p, s, z]) = (Tally::of(hand, self.tallied, size), self.groups(hand));
        let (mp, sz, by_class) =
            (merge(m.class, p.class), merge(s.class, z.class), wide.missing_by_class(size));
        let standard = by_class[usize::from(merge(mp, sz))];
        let missing = standard.min(others.missing());
        if ask == Ask::Nothing || missing == 0 {
            return Nearest { missing, kinds: 0 };
        }
        let mut kinds = if others.missing() == missing { others.kinds(hand, missing, ask) } else { 0 };
        if standard == missing {
            let probe =
                Probe { wide, neighbours: if ask == Ask::Useful { &ONE_MORE } else { &ONE_FEWER }, by_class };
            let sum = (probe.sum(z, merge(mp, s.class)) << (3 * RANKS))
                + (probe.sum(s, merge(mp, z.class)) << (2 * RANKS))
                + (probe.sum(p, merge(sz, m.class)) << RANKS)
                + probe.sum(m, merge(sz, p.class));
            let changing = changing(sum, missing);
            kinds |= if ask == Ask::Useful { changing } else { tally::held(hand) & !changing };
        }
        Nearest { missing, kinds: kinds & self.kinds }
    }

    #[inline(always)]
    pub(crate) fn is_win(&self, hand: &Packed, size: u8) -> bool {
        if tally::might_win(hand) && Tally::of(hand, self.tallied, size).missing() == 0 {
            return true;
        }
        let ([m, p, s, z], wide) = (self.groups(hand), self.tables());
        let whole = wide.merge(wide.merge(m.class, p.class), wide.merge(s.class, z.class));
        wide.missing_by_class(size)[usize::from(whole)] == 0
    }

    /// Written out, since a loop would not be unrolled and would leave the groups in memory.
    #[inline(always)]
    fn groups(&self, hand: &Packed) -> [Group; GROUPS] {
        [self.group(hand, 0), self.group(hand, 1), self.group(hand, 2), self.group(hand, 3)]
    }

    #[inline(always)]
    fn group(&self, hand: &Packed, group: usize) -> Group {
        let [a, b, c] = [hand.triple(3 * group), hand.triple(3 * group + 1), hand.triple(3 * group + 2)];
        Group {
            first: &self.tables().first[self.starts[group] as usize],
            a,
            b,
            c,
            class: self.tables().class(self.starts[group], [a, b, c]),
        }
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

/// Each term of a probe's sum is `missing` or one away from it, so the difference has a bit for each kind that matters.
#[inline(always)]
fn changing(sum: u64, missing: u8) -> u64 {
    sum.abs_diff(u64::from(missing) * ((1 << (GROUPS * RANKS)) - 1))
}

/// Tries one more copy, or one fewer, of each rank of a group.
struct Probe {
    wide: &'static Wide,
    /// For each kind of a triple, the triple with that count changed.
    neighbours: &'static [[u8; 4]; ANY_BYTE],
    by_class: &'static [u8; ANY_BYTE],
}

impl Probe {
    /// The sum over the ranks of the tiles then missing, times two to the rank. `rest` is the other groups' class.
    #[inline(always)]
    fn sum(&self, Group { first, a, b, c, .. }: Group, rest: u8) -> u64 {
        if a | b | c == 0 {
            // To an empty group all ranks are alike.
            let class = self.wide.third(self.wide.second(first[usize::from(self.neighbours[0][0])], 0), 0);
            return ((1 << RANKS) - 1) * u64::from(self.by_class[usize::from(self.wide.merge(rest, class))]);
        }
        self.sum_of_ranks(first, a, b, c, rest)
    }

    /// Its arguments fit the registers, where a `Group` would go through memory.
    #[inline(never)]
    fn sum_of_ranks(&self, first: &'static [u16; ANY_BYTE], a: u8, b: u8, c: u8, rest: u8) -> u64 {
        let (wide, mut classes) = (self.wide, [0; RANKS]);
        let by_b = &wide.second.as_flattened()[first[usize::from(a)].into()..][..ANY_BYTE];
        let by_c = &wide.third.as_flattened()[THIRD_UNIT * usize::from(by_b[usize::from(b)])..][..ANY_BYTE];
        for kind in 0..3 {
            let neighbour = |triple: u8| usize::from(self.neighbours[usize::from(triple)][kind]);
            classes[kind] = wide.third(wide.second(first[neighbour(a)], b), c);
            classes[3 + kind] = wide.third(by_b[neighbour(b)], c);
            classes[6 + kind] = by_c[neighbour(c)];
        }
        let with_rest = &wide.merge[usize::from(rest)];
        let missing = |class: u8| u64::from(self.by_class[usize::from(with_rest[usize::from(class)])]);
        classes.iter().rfold(0, |sum, &class| 2 * sum + missing(class))
    }
}

impl Wide {
    #[inline(always)]
    pub(super) fn class(&self, start: Start, [a, b, c]: [u8; 3]) -> u8 {
        self.third(self.second(self.first[start as usize][usize::from(a)], b), c)
    }

    /// Slicing by the triple first leaves only a check against a constant.
    #[inline(always)]
    fn second(&self, row: u16, triple: u8) -> u16 {
        let entries = self.second.as_flattened();
        entries[triple.into()..][..entries.len() - ANY_BYTE][usize::from(row)]
    }

    #[inline(always)]
    fn third(&self, row: u16, triple: u8) -> u8 {
        let entries = self.third.as_flattened();
        entries[triple.into()..][..entries.len() - ANY_BYTE][THIRD_UNIT * usize::from(row)]
    }

    #[inline(always)]
    pub(super) fn merge(&self, left: u8, right: u8) -> u8 {
        self.merge[usize::from(left)][usize::from(right)]
    }

    #[inline(always)]
    pub(super) fn missing_by_class(&self, size: u8) -> &[u8; ANY_BYTE] {
        &self.missing[usize::from(size) % self.missing.len()]
    }
}
