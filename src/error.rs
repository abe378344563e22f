//! Everything that can be wrong with input, and the message for it.

use core::fmt;

use crate::{MAX_TEXT_BYTES, Tile, model::rule_set::RULE_SETS};

/// Input that was refused. Its message names the cause and, for text, the place.
///
/// ```
/// let error = hupai::Hand::parse(hupai::Rules::BASIC, "11m 8z").unwrap_err();
/// assert_eq!(error.to_string(), "column 5: there is no 8z: the honours are 1z to 7z");
/// assert_eq!(error.column(), Some(5));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
pub(crate) enum Place {
    Nowhere,
    Column(u32),
    Line(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
pub(crate) enum Cause {
    /// A cause whose message has no values in it.
    Plain(&'static str),
    UnknownRules,
    NoVoid {
        rules: &'static str,
    },
    NotInPlay {
        tile: Tile,
        rules: &'static str,
    },
    TooManyCopies {
        tile: Tile,
        copies: usize,
    },
    HandSize {
        tiles: usize,
        melds: usize,
        most: u8,
    },
    TooManyHeld {
        held: usize,
        size: u8,
    },
    NotHeld(Tile),
    NoSuchHonour(u8),
    UnknownCharacter(char),
    NotADigit(char),
    TextTooLong,
    OutOfRange {
        what: &'static str,
        least: u32,
        most: u32,
    },
    RepeatedTile {
        rank: u32,
        copy: u32,
    },
    TooFewNumbers {
        found: usize,
    },
    NoHandAt {
        shanten: i8,
        tiles: u8,
    },
}

impl Cause {
    pub fn at(self, place: Place) -> Error {
        Error { cause: self, place }
    }
}

impl From<Cause> for Error {
    #[inline]
    fn from(cause: Cause) -> Error {
        cause.at(Place::Nowhere)
    }
}

impl Error {
    /// For typed tiles, the character at fault, counted from 1.
    pub fn column(&self) -> Option<usize> {
        if let Place::Column(column) = self.place { Some(column as usize) } else { None }
    }

    pub(crate) fn at(self, place: Place) -> Error {
        self.cause.at(place)
    }
}

/// Passes `value` on if it lies in `least..=most`.
#[cfg(feature = "alloc")]
pub(crate) fn in_range(what: &'static str, value: u32, least: u32, most: u32) -> Result<u32, Error> {
    if (least..=most).contains(&value) {
        Ok(value)
    } else {
        Err(Cause::OutOfRange { what, least, most }.into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Nowhere => {}
            Place::Column(column) => write!(f, "column {column}: ")?,
            Place::Line(line) => write!(f, "line {line}: ")?,
        }
        match self.cause {
            Cause::Plain(message) => f.write_str(message),
            Cause::UnknownRules => {
                f.write_str("no such rule set; choose from")?;
                RULE_SETS.iter().try_for_each(|set| write!(f, " {}", set.name))
            }
            Cause::NoVoid { rules } => write!(f, "{rules} has no void suit: only sichuan declares one"),
            Cause::NotInPlay { tile, rules } => write!(f, "{tile} is not in the {rules} tile set"),
            Cause::TooManyCopies { tile, copies: 5 } => {
                write!(f, "five copies of {tile}: a set has only four")
            }
            Cause::TooManyCopies { tile, copies } => {
                write!(f, "{copies} copies of {tile}: a set has only four")
            }
            Cause::HandSize { tiles, melds, most } => write_hand_size(f, tiles, melds, most.into()),
            Cause::TooManyHeld { held, size } => {
                write!(f, "{held} tiles are held, but the hand has only {size}")
            }
            Cause::NotHeld(tile) => write!(f, "the hand has no {tile} to discard"),
            Cause::NoSuchHonour(digit) => write!(f, "there is no {digit}z: the honours are 1z to 7z"),
            Cause::UnknownCharacter(found) => {
                write!(f, "unknown character {found:?} (U+{:04X})", u32::from(found))
            }
            Cause::NotADigit(found) => write!(f, "expected a whole number, but found {found:?}"),
            Cause::TextTooLong => write!(f, "the text is longer than the limit of {MAX_TEXT_BYTES} bytes"),
            Cause::OutOfRange { what, least, most } => write!(f, "{what} must be from {least} to {most}"),
            Cause::RepeatedTile { rank, copy } => write!(f, "repeated tile: copy {copy} of rank {rank}"),
            Cause::TooFewNumbers { found } => {
                write!(f, "too few numbers: found {found}, but n and 13 pairs make 27")
            }
            Cause::NoHandAt { shanten, tiles } => {
                write!(f, "no hand of {tiles} tiles fits at shanten {shanten}")
            }
        }
    }
}

fn write_hand_size(f: &mut fmt::Formatter<'_>, tiles: usize, melds: usize, most: usize) -> fmt::Result {
    write!(f, "{tiles} tile{}", if tiles == 1 { "" } else { "s" })?;
    if melds > 0 {
        write!(f, " and {melds} called meld{}", if melds == 1 { "" } else { "s" })?;
    }
    if tiles.saturating_add(3 * melds) > most {
        write!(f, ": a hand has at most {most} tiles, with a meld as three; write a quad as [1111m]")
    } else {
        write!(f, ": a hand has 3n + 1 or 3n + 2 concealed tiles, such as {} or {most}", most - 1)
    }
}

impl core::error::Error for Error {}
