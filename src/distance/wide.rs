//! The distance to a win of up to four melds, three kinds to a step.

use super::{Ask, Nearest, tally};
use crate::{
    Form,
    generated::wide::{FIRST, MERGE, MISSING, SECOND, THIRD},
    model::{
        form::{FOURTEEN, Forms},
        layout::{COPIES, GROUPS, RANKS, Start, TRIPLE_UNITS, TRIPLES, triple_counts},
        rule_set::RuleSet,
    },
    triples::Triples,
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

/// Whether one call of `nearest` answers for these rules.
#[inline(always)]
pub fn covers(set: &RuleSet) -> bool {
    set.forms.0 & !FORMS.0 == 0 && set.size == FOURTEEN && !set.has_void
}

/// The nearest wins among the forms that the wide tables know, and the forms that are left.
pub fn take_what_it_can(triples: Triples, forms: Forms, size: u8, kinds: u64, ask: Ask) -> (Nearest, Forms) {
    if size > FOURTEEN || !forms.contains(Form::Standard) {
        return (Nearest::NONE, forms);
    }
    (nearest(triples, forms, size, kinds, ask), Forms(forms.0 & !FORMS.0))
}

/// `forms` must include the standard one.
#[inline(always)]
pub fn nearest(triples: Triples, forms: Forms, size: u8, kinds: u64, ask: Ask) -> Nearest {
    let group =
        |group: usize| Group { first: &FIRST[Start::of(group, kinds) as usize], triples: triples.0[group] };
    let groups = [group(0), group(1), group(2), group(3)];
    let [m, p, s, z] = [groups[0].class(), groups[1].class(), groups[2].class(), groups[3].class()];
    let by_class = &MISSING[usize::from(size / 3)];
    let all_but_z = merge(merge(m, p), s);
    let standard = by_class[usize::from(merge(all_but_z, z))];

    let others = tally::Tally::of(triples, forms, size, kinds);
    let missing = standard.min(others.missing());
    if ask == Ask::Nothing {
        return Nearest { missing, kinds: 0 };
    }

    let mut found = others.kinds(triples, kinds, missing, ask);
    if standard == missing {
        let rests = [merge(merge(s, z), p), merge(merge(s, z), m), merge(merge(m, p), z), all_but_z];
        let neighbours = if ask == Ask::Useful { &ONE_MORE } else { &ONE_FEWER };
        let mut changing = 0;
        for group in (0..GROUPS).rev() {
            let with_rest = &MERGE[usize::from(rests[group])];
            let changes = |class: u8| by_class[usize::from(with_rest[usize::from(class)])] != standard;
            changing = changing << RANKS | groups[group].ranks_where(neighbours, changes);
        }
        found |= if ask == Ask::Useful { changing } else { tally::held(triples) & !changing };
    }
    Nearest { missing, kinds: found }
}

#[inline(always)]
fn merge(class: u8, group: u8) -> u8 {
    MERGE[usize::from(class)][usize::from(group)]
}

struct Group {
    first: &'static [u8; TRIPLES],
    triples: [u8; 3],
}

impl Group {
    #[inline(always)]
    fn class_of(&self, [a, b, c]: [u8; 3]) -> u8 {
        let row = SECOND[usize::from(self.first[usize::from(a)])][usize::from(b)];
        THIRD[usize::from(row)][usize::from(c)]
    }

    #[inline(always)]
    fn class(&self) -> u8 {
        self.class_of(self.triples)
    }

    /// The ranks at which a step to the neighbouring count gives a class that passes `test`.
    #[inline(always)]
    fn ranks_where(&self, neighbours: &Neighbours, test: impl Fn(u8) -> bool) -> u64 {
        let mut ranks = 0;
        for third in (0..3).rev() {
            for &neighbour in neighbours[usize::from(self.triples[third])].iter().rev() {
                let mut triples = self.triples;
                triples[third] = neighbour;
                ranks = ranks << 1 | u64::from(test(self.class_of(triples)));
            }
        }
        ranks
    }
}

/// For each triple and each of its kinds, the triple with that count changed, or itself if it cannot be.
type Neighbours = [[u8; 3]; TRIPLES];

static ONE_MORE: Neighbours = neighbours(COPIES, 1);
static ONE_FEWER: Neighbours = neighbours(0, -1);

const fn neighbours(end: u8, step: i8) -> Neighbours {
    let mut table = [[0; 3]; TRIPLES];
    let mut entry = 0;
    while entry < 3 * TRIPLES {
        let (triple, kind) = ((entry / 3) as u8, entry % 3);
        let step = if triple_counts(triple)[kind] == end { 0 } else { step * TRIPLE_UNITS[kind] as i8 };
        table[triple as usize][kind] = triple.wrapping_add_signed(step);
        entry += 1;
    }
    table
}
