//! Gives called melds their places in the parts, in every way, so that the runtime only looks up what is left.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    description::{Called, Description, set_of},
    explore::{Budget, TooLarge},
    keep, keep_all,
    numbering::Numbering,
    variants::{Part, Variant, expand},
};
use crate::{
    kernel::{KINDS, MeldShape, NEVER, Tables},
    model::variant::Variants,
};

/// A variant, with the places of each part that no meld has taken. Each becomes a target of the kernel.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Open {
    pub variant: usize,
    pub left: Vec<u8>,
}

#[derive(Clone, PartialEq)]
pub struct Seating {
    pub variants: Vec<Variant>,
    /// For each variant, which of the description's forms it comes from.
    pub origins: Vec<usize>,
    /// Each meld that a hand may have, with its class.
    pub melds: Vec<(Called, u8)>,
    pub targets: Vec<Open>,
    /// Row 0 is for no melds.
    pub rows: Vec<Row>,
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
    let places = |variant: &Variant, part: &Part| match part.melds {
        _ if variant.concealed && !meld.is_concealed => 0,
        true => 3 * u8::from(set_of(&meld.tiles) & !part.kinds() == 0),
        false => u8::from(part.has(&meld.tiles)),
    };
    let of_variant = |variant: &Variant| variant.parts.iter().map(|part| places(variant, part)).collect();
    variants.iter().map(of_variant).collect()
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
        let mut seating = Seating {
            variants: Vec::new(),
            origins: Vec::new(),
            melds: Vec::new(),
            targets: Vec::new(),
            rows: Vec::new(),
        };
        for (origin, form) in rules.forms.iter().enumerate() {
            seating.variants.extend(expand(form, rules.table_kinds));
            seating.origins.resize(seating.variants.len(), origin);
        }
        let mut classes = Numbering::new();
        for meld in rules.melds() {
            let class = classes.number(fits(&seating.variants, &meld));
            seating.melds.push((meld, u8::try_from(class).ok().filter(|&it| it != NEVER).ok_or(TooLarge)?));
        }
        seating.find_rows(&classes.values, budget)?;
        Ok(seating)
    }

    /// The variants, targets and rows that finished tables were made from.
    pub fn restored(tables: &Tables, kept: &Variants) -> Seating {
        let open = |&(variant, left): &(u16, &[u8])| Open { variant: variant.into(), left: left.into() };
        Seating {
            variants: kept.all.iter().map(Variant::restored).collect(),
            origins: Vec::new(),
            melds: Vec::new(),
            targets: kept.by_target.iter().map(open).collect(),
            rows: tables
                .rows
                .iter()
                .map(|row| Row { next: row.next.into(), targets: row.targets.into() })
                .collect(),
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
            by_class.concat().into_iter().filter(|_| !self.variants[open.variant].concealed).collect()
        };
        let unnamed: Vec<BTreeSet<usize>> = self.targets.iter().zip(&after).map(by_any_meld).collect();

        let (mut sets, narrow) =
            (Numbering::new(), |number: usize| u16::try_from(number).map_err(|_| TooLarge));
        sets.number(first);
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
            let mut all = Vec::from_iter(all);
            all.sort_by_cached_key(|&target| (Reverse(self.size(target)), self.targets[target].variant));
            self.rows.push(Row { next, targets: all.into_iter().map(narrow).collect::<Result<_, _>>()? });
        }
        Ok(())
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
