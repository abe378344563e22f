//! The names of the winning forms. `generator/forms.rs` says what each one is made of.

use core::fmt;

/// The size of a win with four melds, and of every form other than the standard one.
pub(crate) const FOURTEEN: u8 = 14;

/// The tiles 147, 258 and 369 of a knitted straight.
const KNITTED_TILES: u8 = 9;

/// Rounds 3n + 1 up to 3n + 2.
#[inline]
pub(crate) const fn win_size(size: u8) -> u8 {
    size / 3 * 3 + 2
}

/// A shape that a winning hand can take.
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
}

impl Form {
    pub(crate) const ALL: [Form; 6] = [
        Form::Standard,
        Form::SevenPairs,
        Form::SevenDistinctPairs,
        Form::ThirteenOrphans,
        Form::KnittedStraight,
        Form::HonoursAndKnitted,
    ];

    /// The name that the command line and JSON use, such as `seven-pairs`.
    pub const fn name(self) -> &'static str {
        match self {
            Form::Standard => "standard",
            Form::SevenPairs => "seven-pairs",
            Form::SevenDistinctPairs => "seven-distinct-pairs",
            Form::ThirteenOrphans => "thirteen-orphans",
            Form::KnittedStraight => "knitted-straight",
            Form::HonoursAndKnitted => "honours-and-knitted",
        }
    }

    pub(crate) const fn has_melds(self) -> bool {
        matches!(self, Form::Standard | Form::KnittedStraight)
    }

    pub(crate) const fn is_knitted(self) -> bool {
        matches!(self, Form::KnittedStraight | Form::HonoursAndKnitted)
    }

    /// How many tiles the four groups share out in a win of `size` concealed tiles, or `None` if the form
    /// has no win of that size. A knitted straight's nine fixed tiles are in no share.
    #[inline]
    pub(crate) const fn shared_tiles(self, size: u8) -> Option<u8> {
        match self {
            Form::Standard => Some(size),
            Form::KnittedStraight => size.checked_sub(KNITTED_TILES),
            _ if size == FOURTEEN => Some(size),
            _ => None,
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of forms: bit `i` stands for `Form::ALL[i]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Forms(pub u8);

impl Forms {
    pub const fn of(forms: &[Form]) -> Forms {
        match forms {
            [] => Forms(0),
            [first, rest @ ..] => Forms(1 << *first as u8 | Forms::of(rest).0),
        }
    }

    #[inline]
    pub const fn contains(self, form: Form) -> bool {
        self.0 >> form as u8 & 1 == 1
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Form> + Clone {
        Form::ALL.into_iter().filter(move |&form| self.contains(form))
    }
}

impl FromIterator<Form> for Forms {
    fn from_iter<I: IntoIterator<Item = Form>>(forms: I) -> Forms {
        Forms(forms.into_iter().fold(0, |bits, form| bits | 1 << form as u8))
    }
}
