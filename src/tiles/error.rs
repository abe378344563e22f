//! Everything that can be wrong with input, and the message for it.

use core::fmt;

use super::{pad::padded, tile::Tile};

/// The longest text that is read as tiles, in bytes of UTF-8.
pub const MAX_TEXT_BYTES: usize = 4096;

/// Input that was refused. Its message names the cause and, for text, the place.
///
/// ```
/// let error = hupai::Hand::parse(hupai::Rules::BASIC, "11m 8z").unwrap_err();
/// assert_eq!(error.to_string(), "column 5: there is no 8z: the honours are 1z to 7z");
/// assert_eq!((error.kind(), error.column()), (hupai::ErrorKind::Notation, Some(5)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    place: Place,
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

impl ErrorKind {
    #[inline]
    pub(crate) fn because(self, message: &'static str) -> Error {
        Cause::Plain(self, message).into()
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn stopped() -> Error {
        ErrorKind::Stopped.because("the work was stopped")
    }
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
    Plain(ErrorKind, &'static str),
    UnknownRules(&'static [&'static str]),
    CountList {
        found: usize,
    },
    NumberList {
        found: usize,
    },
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
    PastTheLimit {
        argument: Argument,
        most: u8,
    },
    PastTheWall {
        wall: usize,
    },
    PastTheMemory,
    NotWithFifthCopy,
    NotWithWildKinds,
    RepeatedTile {
        rank: u32,
        copy: u32,
    },
    TooFewNumbers {
        found: usize,
    },
    TooFewUnseen {
        tiles: u8,
    },
    NoHandAt {
        shanten: i8,
        tiles: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
pub(crate) enum Argument {
    Draws,
    Detours,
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

const IN_RUST: Spellings = Spellings {
    draws: "the draws",
    detours: "the detours",
    no_fifth_copy: "Rules::without_fifth_copy",
    no_wild: "Rules::with_wild and an empty set",
};

struct Spelled<'a>(&'a Error, &'a Spellings);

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
    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        match self.cause {
            Cause::Plain(kind, _) => kind,
            Cause::UnknownRules(_)
            | Cause::NoVoid { .. }
            | Cause::NotWithFifthCopy
            | Cause::NotWithWildKinds => ErrorKind::Rules,
            Cause::NotInPlay { .. } => ErrorKind::NotInPlay,
            Cause::TooManyCopies { .. } | Cause::RepeatedTile { .. } => ErrorKind::TooManyCopies,
            Cause::HandSize { .. } | Cause::TooManyHeld { .. } => ErrorKind::HandSize,
            Cause::NotHeld(_) => ErrorKind::IllegalMove,
            Cause::TextTooLong
            | Cause::OutOfRange { .. }
            | Cause::PastTheWall { .. }
            | Cause::PastTheLimit { .. }
            | Cause::PastTheMemory => ErrorKind::OutOfRange,
            Cause::NoHandAt { .. } | Cause::TooFewUnseen { .. } => ErrorKind::NoHand,
            Cause::CountList { .. }
            | Cause::NumberList { .. }
            | Cause::NoSuchHonour(_)
            | Cause::UnknownCharacter(_)
            | Cause::NotADigit(_)
            | Cause::TooFewNumbers { .. } => ErrorKind::Notation,
        }
    }

    /// For typed tiles, the character at fault, counted from 1.
    pub fn column(&self) -> Option<usize> {
        if let Place::Column(column) = self.place { Some(column as usize) } else { None }
    }

    /// Its message, for the user of another front end.
    #[doc(hidden)]
    pub fn spelled<'a>(&'a self, spellings: &'a Spellings) -> impl fmt::Display + 'a {
        Spelled(self, spellings)
    }

    pub(crate) fn at(self, place: Place) -> Error {
        self.cause.at(place)
    }

    #[cfg(feature = "generator")]
    pub(crate) fn without_place(self) -> Error {
        self.at(Place::Nowhere)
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
        self.spelled(&IN_RUST).fmt(f)
    }
}

impl fmt::Display for Spelled<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |f| self.0.write(f, self.1))
    }
}

impl Error {
    fn write(&self, f: &mut dyn fmt::Write, spellings: &Spellings) -> fmt::Result {
        let Spellings { draws, detours, no_fifth_copy, no_wild } = spellings;
        match self.place {
            Place::Nowhere => {}
            Place::Column(column) => write!(f, "column {column}: ")?,
            Place::Line(line) => write!(f, "line {line}: ")?,
        }
        match self.cause {
            Cause::Plain(_, message) => f.write_str(message),
            Cause::CountList { found } => {
                write!(f, "digits with no suit, or a list of {found} counts where 34 are needed")
            }
            Cause::NumberList { found } => {
                write!(
                    f,
                    "{found} counts, where 34 are needed; or else kinds from 0 to 33, at most four of each"
                )
            }
            Cause::PastTheLimit { argument, most } => {
                let name = if argument == Argument::Draws { draws } else { detours };
                write!(f, "{name} must be from 0 to {most}")
            }
            Cause::NotWithFifthCopy => {
                write!(f, "this question cannot take the fifth copy: turn it off with {no_fifth_copy}")
            }
            Cause::NotWithWildKinds => {
                write!(f, "this question cannot take wild kinds: turn them off with {no_wild}")
            }
            Cause::PastTheWall { wall } => {
                write!(f, "{draws}, which the wall must have, must be from 0 to {wall}")
            }
            Cause::PastTheMemory => {
                write!(f, "this plan would pass its memory limit: lower {detours}")
            }
            Cause::UnknownRules(names) => {
                f.write_str("no such rule set; choose from")?;
                names.iter().try_for_each(|name| write!(f, " {name}"))
            }
            Cause::NoVoid { rules } => {
                write!(f, "{rules} has no void suit: only sichuan declares one, or a rule file with `void`")
            }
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
            Cause::TooFewUnseen { tiles } => {
                write!(f, "no hand fits: too few tiles are unseen to make {tiles}")
            }
            Cause::NoHandAt { shanten, tiles } => {
                write!(f, "no hand of {tiles} tiles fits at shanten {shanten}")
            }
        }
    }
}

fn write_hand_size(f: &mut dyn fmt::Write, tiles: usize, melds: usize, most: usize) -> fmt::Result {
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
