//! Gives called melds their places in the parts, in every way, so that the runtime only looks up what is left.
//!
//! A meld that a hand leaves unnamed has no tiles for the runtime to hold to a void suit. Where that matters, a variant
//! is split into one for each suit that a win may lack, and a declared void suit starts in a row of its own.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    description::{Called, Description, set_of},
    explore::{Budget, TooLarge},
    keep, keep_all,
    numbering::Numbering,
    order,
    variants::{Part, Variant, expand},
};
use crate::{
    kernel::{KINDS, MeldShape, NEVER, Tables},
    model::{SUITS, Variants, kinds_of, voids},
};

/// A variant, with the places of each part that no meld has taken. Each becomes a target of the kernel.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Open {
    pub variant: usize,
    pub left: Vec<u8>,
}

#[derive(Clone, Default)]
pub struct Seating {
    pub variants: Vec<Variant>,
    /// For each variant, which of the description's forms it comes from.
    pub origins: Vec<usize>,
    /// For each variant, the kinds of the one suit that it lacks, or 0 if it serves for any.
    pub voids: Vec<u64>,
    /// Each meld that a hand may have, with its class.
    pub melds: Vec<(Called, u8)>,
    pub targets: Vec<Open>,
    /// Row 0 is for no melds.
    pub rows: Vec<Row>,
    /// By declared void suit, the row for no melds.
    pub void_rows: [u8; SUITS],
}

#[derive(Clone, PartialEq)]
pub struct Row {
    /// By class, the row after one more meld.
    pub next: Vec<u16>,
    /// Its targets, with those that unnamed melds leave, largest first.
    pub targets: Vec<u16>,
}

/// By variant and part, how many places a meld would take there, or 0 if it does not fit.
type Fits = Vec<Vec<u8>>;

fn fits(variants: &[Variant], meld: &Called) -> Fits {
    let of_variant =
        |variant: &Variant| variant.parts.iter().map(|part| places(variant, part, meld)).collect();
    variants.iter().map(of_variant).collect()
}

fn places(variant: &Variant, part: &Part, meld: &Called) -> u8 {
    let is_barred = if meld.is_concealed { variant.all_called } else { variant.concealed };
    match part.melds {
        _ if is_barred => 0,
        true => 3 * u8::from(set_of(&meld.tiles) & !part.kinds() == 0),
        false => u8::from(part.has(&meld.tiles)),
    }
}

/// Whether an unnamed meld could win by being in the suit `void`, where the concealed tiles could lack that suit.
fn hides_a_void_meld(variant: &Variant, melds: &[Called], void: u64) -> bool {
    let seated_in = |part: &Part| Vec::from_iter(melds.iter().filter(|meld| places(variant, part, meld) > 0));
    let (seating, concealed): (Vec<&Part>, Vec<&Part>) =
        variant.parts.iter().partition(|part| !seated_in(part).is_empty());
    let seats_only_void = |part: &&Part| seated_in(part).iter().all(|meld| set_of(&meld.tiles) & void != 0);
    variant.takes_unnamed()
        && seating.iter().any(seats_only_void)
        && concealed.iter().all(|part| part.lacking(void).is_some())
}

/// Each way to seat such a meld.
fn seated<'a>(open: &'a Open, fits: &'a Fits) -> impl Iterator<Item = Open> + 'a {
    let places = fits[open.variant].iter().enumerate();
    places.filter(|&(part, &places)| places > 0 && places <= open.left[part]).map(|(part, places)| {
        let mut open = open.clone();
        open.left[part] -= places;
        open
    })
}

impl Seating {
    pub fn of(rules: &Description, budget: &Budget) -> Result<Seating, TooLarge> {
        let (mut seating, melds) = (Seating::default(), rules.melds());
        for (origin, form) in rules.forms.iter().enumerate() {
            for variant in expand(form, rules.table_kinds) {
                let is_split = rules.has_void
                    && voids(true).iter().any(|&void| hides_a_void_meld(&variant, &melds, void));
                for &void in voids(is_split) {
                    seating.variants.extend(variant.lacking(void));
                    seating.voids.resize(seating.variants.len(), void);
                }
            }
            seating.origins.resize(seating.variants.len(), origin);
        }
        let mut classes = Numbering::new();
        for meld in melds {
            let class = classes.number(fits(&seating.variants, &meld));
            seating.melds.push((meld, u8::try_from(class).ok().filter(|&it| it != NEVER).ok_or(TooLarge)?));
        }
        seating.find_rows(&classes.values, budget)?;
        Ok(seating)
    }

    /// Whether the two make the same tables. Their rules may still let different melds be called.
    pub fn is_like(&self, other: &Seating) -> bool {
        (&self.variants, &self.targets, &self.rows) == (&other.variants, &other.targets, &other.rows)
    }

    /// The variants, targets and rows that finished tables were made from.
    pub fn restored(tables: &Tables, kept: &Variants) -> Seating {
        let open = |&(variant, left): &(u16, &[u8])| Open { variant: variant.into(), left: left.into() };
        Seating {
            variants: kept.all.iter().map(Variant::restored).collect(),
            targets: kept.by_target.iter().map(open).collect(),
            rows: tables
                .rows
                .iter()
                .map(|row| Row { next: row.next.into(), targets: row.targets.into() })
                .collect(),
            ..Seating::default()
        }
    }

    /// A row is the set of all that the melds so far may have left.
    fn find_rows(&mut self, classes: &[Fits], budget: &Budget) -> Result<(), TooLarge> {
        let whole = |(variant, it): (usize, &Variant)| Open {
            variant,
            left: it.parts.iter().map(|part| part.count).collect(),
        };
        let mut targets = Numbering::new();
        let first: BTreeSet<usize> =
            self.variants.iter().enumerate().map(|variant| targets.number(whole(variant))).collect();
        // By target and class, the targets that one more meld can leave.
        let mut after: Vec<Vec<Vec<usize>>> = Vec::new();
        while let Some(open) = targets.values.get(after.len()).cloned() {
            budget.spend(Budget::DRAFT * classes.len())?;
            after.push(
                classes
                    .iter()
                    .map(|fits| seated(&open, fits).map(|it| targets.number(it)).collect())
                    .collect(),
            );
        }
        self.targets = targets.values;
        // A meld that is not named may be any that a hand can have, and is taken to be called.
        let by_any_meld = |(open, by_class): (&Open, &Vec<Vec<usize>>)| {
            by_class.concat().into_iter().filter(|_| self.variants[open.variant].takes_unnamed()).collect()
        };
        let unnamed: Vec<BTreeSet<usize>> = self.targets.iter().zip(&after).map(by_any_meld).collect();

        let (mut sets, narrow) =
            (Numbering::new(), |number: usize| u16::try_from(number).map_err(|_| TooLarge));
        sets.number(first.clone());
        for suit in 0..SUITS {
            let serves = |target: &usize| self.voids[self.targets[*target].variant] & !kinds_of(suit) == 0;
            self.void_rows[suit] = sets.number(first.iter().copied().filter(serves).collect()) as u8;
        }
        while let Some(set) = sets.values.get(self.rows.len()).cloned() {
            budget.spend(Budget::STATE + Budget::EDGE * 8 * set.len() * classes.len())?;
            let onward = |class: usize| set.iter().flat_map(|&target| after[target][class].clone()).collect();
            let next = (0..classes.len())
                .map(|class| narrow(sets.number(onward(class))))
                .collect::<Result<_, _>>()?;

            let (mut pending, mut all) = (Vec::from_iter(set.clone()), set);
            while let Some(target) = pending.pop() {
                budget.spend(Budget::DRAFT)?;
                pending.extend(unnamed[target].iter().filter(|&&shorter| all.insert(shorter)));
            }
            let mut all = Vec::from_iter(all.into_iter().filter(|&target| !self.awaits_calls(target)));
            order::sort_by_key(&mut all, |&target| {
                (Reverse(self.size(target)), self.targets[target].variant)
            });
            self.rows.push(Row { next, targets: all.into_iter().map(narrow).collect::<Result<_, _>>()? });
        }
        Ok(())
    }

    /// Whether its form needs more of its groups to be called.
    fn awaits_calls(&self, target: usize) -> bool {
        let Open { variant, left } = &self.targets[target];
        let Variant { all_called, parts, .. } = &self.variants[*variant];
        *all_called && parts.iter().zip(left).any(|(part, &left)| part.size == 3 && left > 0)
    }

    /// The concealed tiles of a target.
    pub fn size(&self, target: usize) -> u8 {
        let Open { variant, left } = &self.targets[target];
        self.variants[*variant].parts.iter().zip(left).map(|(part, left)| part.size * left).sum()
    }

    pub fn meld_shapes(&self) -> &'static [MeldShape] {
        let mut shapes: Vec<MeldShape> = Vec::new();
        for &(Called { tiles: [first, second, third], is_concealed }, class) in &self.melds {
            let offsets = [(second - first) as u8, (third - first) as u8];
            let known = shapes.iter().position(|it| (it.offsets, it.is_concealed) == (offsets, is_concealed));
            let place = known.unwrap_or_else(|| {
                shapes.push(MeldShape { offsets, is_concealed, classes: [NEVER; KINDS] });
                shapes.len() - 1
            });
            shapes[place].classes[first] = class;
        }
        keep_all(shapes)
    }

    pub fn kept_variants(&self) -> &'static Variants {
        let by_target = self.targets.iter().map(|open| (open.variant as u16, keep_all(open.left.clone())));
        keep(Variants {
            all: keep_all(self.variants.iter().map(Variant::kept)),
            by_target: keep_all(by_target),
        })
    }
}
