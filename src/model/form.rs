//! The names of the winning forms. `generator/forms.rs` says what each one is made of.

use core::fmt;

/// A shape that a winning hand can take.
///
/// A rule file's form is the variant of the same name, if there is one. Get its other forms from
/// [`Rules::forms`](crate::Rules::forms).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Form {
    /// Melds (triplets or runs) and one pair.
    Standard,
    /// Seven pairs, where four of a kind count as two.
    SevenPairs,
    /// Seven pairs of seven different kinds.
    SevenDistinctPairs,
    /// Each terminal and honour, one of them twice.
    ThirteenOrphans,
    /// 147, 258 and 369 in three different suits, one meld and a pair.
    KnittedStraight,
    /// Fourteen different tiles out of one knitted nine and the seven honours.
    HonoursAndKnitted,
    /// A form that a rule file names for itself, with its number in the tables.
    #[doc(hidden)]
    Own(u8, &'static str),
}

impl Form {
    /// In the order of their numbers. A rule file's own forms are numbered on from them.
    pub(crate) const BUILT_IN: [Form; 6] = [
        Form::Standard,
        Form::SevenPairs,
        Form::SevenDistinctPairs,
        Form::ThirteenOrphans,
        Form::KnittedStraight,
        Form::HonoursAndKnitted,
    ];

    /// The most forms that a rule file may name for itself.
    pub(crate) const MOST_OWN: usize = 24;

    /// Every form's number is below this.
    pub(crate) const COUNT: usize = Form::BUILT_IN.len() + Form::MOST_OWN;

    /// What the tables call it.
    pub(crate) const fn number(self) -> u8 {
        match self {
            Form::Standard => 0,
            Form::SevenPairs => 1,
            Form::SevenDistinctPairs => 2,
            Form::ThirteenOrphans => 3,
            Form::KnittedStraight => 4,
            Form::HonoursAndKnitted => 5,
            Form::Own(number, _) => number,
        }
    }

    /// The name that the command line and JSON use, such as `seven-pairs`.
    pub const fn name(self) -> &'static str {
        match self {
            Form::Standard => "standard",
            Form::SevenPairs => "seven-pairs",
            Form::SevenDistinctPairs => "seven-distinct-pairs",
            Form::ThirteenOrphans => "thirteen-orphans",
            Form::KnittedStraight => "knitted-straight",
            Form::HonoursAndKnitted => "honours-and-knitted",
            Form::Own(_, name) => name,
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of forms, with a bit for the number of each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Forms(pub u32);

impl Forms {
    pub const NONE: Forms = Forms(0);
    pub const ALL: Forms = Forms(u32::MAX);

    pub const fn only(number: u8) -> Forms {
        Forms(1 << number)
    }

    #[inline]
    pub const fn contains(self, number: u8) -> bool {
        self.meets(Forms::only(number))
    }

    #[inline]
    pub const fn meets(self, other: Forms) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn are_several(self) -> bool {
        self.0.count_ones() > 1
    }

    /// Those of `forms` that it has, in their order.
    pub(crate) fn among(self, forms: &'static [Form]) -> impl Iterator<Item = Form> + Clone {
        forms.iter().copied().filter(move |form| self.contains(form.number()))
    }
}

impl FromIterator<u8> for Forms {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Forms {
        Forms(numbers.into_iter().fold(0, |bits, number| bits | Forms::only(number).0))
    }
}

#[test]
fn the_built_in_forms_are_numbered_in_order() {
    assert!(Form::BUILT_IN.map(Form::number).into_iter().eq(0..6));
}
