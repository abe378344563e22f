//! Input that was refused: a cause, with its values and its place.

use core::fmt::{self, Write};

use super::{Cause, Tile, padded};

/// The longest text that is read as tiles, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 4096;

/// Input that was refused. Its message names the cause and, for text, the place.
///
/// ```
/// let error = hupai::Hand::parse(hupai::Rules::BASIC, "11m 8z").unwrap_err();
/// assert_eq!(error.to_string(), "column 5: there is no 8z: the honours are 1z to 7z");
/// assert_eq!((error.kind(), error.column()), (hupai::ErrorKind::Notation, Some(5)));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    pub(crate) cause: Cause,
    place: Place,
    numbers: [usize; 4],
    name: &'static str,
}

/// What sort of fault an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that cannot be read, or that could mean two things.
    Notation,
    /// A tile that is not in play under the rules.
    NotInPlay,
    /// More copies of a kind than a set has.
    TooManyCopies,
    /// A number of tiles that does not suit the hand or the question.
    HandSize,
    /// A draw, discard or call that the hand cannot make.
    IllegalMove,
    /// A number or a size past its limit.
    OutOfRange,
    /// No win, or no hand, fits what was given.
    NoHand,
    /// A rule set or a switch that is unknown, or that does not serve the question.
    Rules,
    /// The caller stopped the work.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
pub(crate) enum Place {
    Nowhere,
    Column(u32),
    Line(u32),
}

/// How one front end spells what a message tells its user to change.
#[doc(hidden)]
pub struct Spellings {
    pub draws: &'static str,
    pub detours: &'static str,
    /// These two finish "turn it off with".
    pub no_fifth_copy: &'static str,
    pub no_wild: &'static str,
}

pub(crate) const IN_RUST: Spellings = Spellings {
    draws: "the draws",
    detours: "the detours",
    no_fifth_copy: "Rules::without_fifth_copy",
    no_wild: "Rules::with_wild and an empty set",
};

impl Cause {
    #[inline]
    pub fn error(self) -> Error {
        self.with([])
    }

    #[inline]
    pub fn with<const N: usize>(self, given: [usize; N]) -> Error {
        let mut numbers = [0; 4];
        numbers[..N].copy_from_slice(&given);
        Error { cause: self, place: Place::Nowhere, numbers, name: "" }
    }

    pub fn at(self, column: u32) -> Error {
        self.error().at(Place::Column(column))
    }
}

impl Error {
    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.cause.kind()
    }

    /// For typed tiles, the character at fault, counted from 1.
    pub fn column(&self) -> Option<usize> {
        if let Place::Column(column) = self.place { Some(column as usize) } else { None }
    }

    pub(crate) fn at(self, place: Place) -> Error {
        Error { place, ..self }
    }

    pub(crate) fn named(self, name: &'static str) -> Error {
        Error { name, ..self }
    }

    /// Writes its message, for the user of some front end.
    #[doc(hidden)]
    pub fn spell(&self, f: &mut dyn Write, spellings: &Spellings) -> fmt::Result {
        match self.place {
            Place::Nowhere => {}
            Place::Column(column) => write!(f, "column {column}: ")?,
            Place::Line(line) => write!(f, "line {line}: ")?,
        }
        // Every second piece was in braces.
        self.cause.message().split(['{', '}']).enumerate().try_for_each(|(index, piece)| match index % 2 {
            0 => f.write_str(piece),
            _ => self.write_value(f, piece, spellings),
        })
    }

    /// Writes what stands for `{key}` in its message.
    pub(crate) fn write_value(&self, f: &mut dyn Write, key: &str, spellings: &Spellings) -> fmt::Result {
        let (first, last) = (self.numbers[0], key.as_bytes()[key.len() - 1]);
        let number = || self.numbers[usize::from(last - b'0')];
        match key {
            "tile" => write!(f, "{}", Tile(first as u8)),
            "char" => write!(f, "{:?}", char::from_u32(first as u32).unwrap_or_default()),
            "unicode" => write!(f, "U+{first:04X}"),
            "signed" => write!(f, "{}", first as isize),
            "name" => f.write_str(self.name),
            "draws" => f.write_str(spellings.draws),
            "detours" => f.write_str(spellings.detours),
            "no_fifth_copy" => f.write_str(spellings.no_fifth_copy),
            "no_wild" => f.write_str(spellings.no_wild),
            "s0" | "s1" => f.write_str(if number() == 1 { "" } else { "s" }),
            _ => write!(f, "{}", number()),
        }
    }
}

/// Passes `value` on if it lies in `least..=most`.
#[cfg(feature = "alloc")]
pub(crate) fn in_range(what: &'static str, value: u32, least: u32, most: u32) -> Result<u32, Error> {
    let error = Cause::OutOfRange.with([least as usize, most as usize]).named(what);
    if (least..=most).contains(&value) { Ok(value) } else { Err(error) }
}

/// What `unwrap` prints. It links no message, and with `small` not even the names of the causes.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if cfg!(feature = "small") { write!(f, "{:?}", self.kind()) } else { write!(f, "{:?}", self.cause) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| self.spell(f, &IN_RUST))
    }
}

impl core::error::Error for Error {}
