//! Status codes and their messages. Every fallible call goes through `guarded`.

use core::ffi::{CStr, c_char, c_int};

use mahjong::{
    Error, ErrorKind,
    records::{Fault, Spelled, Spellings},
};

/// Success. There is no status -1, since that is the shanten of a win.
pub const HUPAI_OK: c_int = 0;
/// A null pointer.
pub const HUPAI_ERROR_NULL: c_int = -2;
/// A hand or rules that this library did not fill in.
pub const HUPAI_ERROR_UNSET: c_int = -3;
/// A number or a size past its limit.
pub const HUPAI_ERROR_OUT_OF_RANGE: c_int = -4;
/// Text that cannot be read, or that could mean two things.
pub const HUPAI_ERROR_NOTATION: c_int = -5;
/// A tile that is not in play under the rules.
pub const HUPAI_ERROR_NOT_IN_PLAY: c_int = -6;
/// More copies of a kind than a set has.
pub const HUPAI_ERROR_TOO_MANY_COPIES: c_int = -7;
/// A number of tiles that does not suit the hand or the question.
pub const HUPAI_ERROR_HAND_SIZE: c_int = -8;
/// A draw, discard or call that the hand cannot make.
pub const HUPAI_ERROR_ILLEGAL_MOVE: c_int = -9;
/// No win, or no hand, fits what was given.
pub const HUPAI_ERROR_NO_HAND: c_int = -10;
/// Rules or a switch that are unknown, or that do not serve the question.
pub const HUPAI_ERROR_RULES: c_int = -11;
/// A mistake in a rule file.
pub const HUPAI_ERROR_RULE_FILE: c_int = -12;
/// A fault of this library.
pub const HUPAI_ERROR_INTERNAL: c_int = -13;
/// The caller stopped the work.
pub const HUPAI_ERROR_STOPPED: c_int = -14;

/// What a status means. The text is constant.
#[unsafe(no_mangle)]
pub extern "C" fn hupai_message(status: c_int) -> *const c_char {
    message(status).as_ptr()
}

fn message(status: c_int) -> &'static CStr {
    match status {
        -1.. => c"no error",
        HUPAI_ERROR_NULL => c"a pointer is null",
        HUPAI_ERROR_UNSET => c"a hand or its rules have not been filled in",
        HUPAI_ERROR_OUT_OF_RANGE => c"a number or a size is past its limit",
        HUPAI_ERROR_NOTATION => c"the text cannot be read as tiles",
        HUPAI_ERROR_NOT_IN_PLAY => c"a tile is not in play under these rules",
        HUPAI_ERROR_TOO_MANY_COPIES => c"a set has only four copies of a kind",
        HUPAI_ERROR_HAND_SIZE => c"the number of tiles does not suit the hand or the question",
        HUPAI_ERROR_ILLEGAL_MOVE => c"the hand cannot make that move",
        HUPAI_ERROR_NO_HAND => c"no win or no hand fits",
        HUPAI_ERROR_RULES => c"the rules are unknown, or do not serve the question",
        HUPAI_ERROR_RULE_FILE => c"the rule file has a mistake",
        HUPAI_ERROR_INTERNAL => c"hupai has a fault: please report it",
        HUPAI_ERROR_STOPPED => c"the work was stopped",
        _ => c"no such status",
    }
}

/// A status below -1. Making one notes its message for `hupai_last_error`.
pub(crate) struct Failure(c_int);

impl Failure {
    pub fn plain(status: c_int) -> Failure {
        #[cfg(feature = "std")]
        note(&message(status).to_string_lossy());
        Failure(status)
    }

    #[cfg(feature = "std")]
    pub fn because(status: c_int, cause: impl ToString) -> Failure {
        note(&cause.to_string());
        Failure(status)
    }

    #[cfg(not(feature = "std"))]
    pub fn because<T>(status: c_int, _cause: T) -> Failure {
        Failure(status)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let status = match error.kind() {
            ErrorKind::Notation => HUPAI_ERROR_NOTATION,
            ErrorKind::NotInPlay => HUPAI_ERROR_NOT_IN_PLAY,
            ErrorKind::TooManyCopies => HUPAI_ERROR_TOO_MANY_COPIES,
            ErrorKind::HandSize => HUPAI_ERROR_HAND_SIZE,
            ErrorKind::IllegalMove => HUPAI_ERROR_ILLEGAL_MOVE,
            ErrorKind::OutOfRange => HUPAI_ERROR_OUT_OF_RANGE,
            ErrorKind::NoHand => HUPAI_ERROR_NO_HAND,
            ErrorKind::Stopped => HUPAI_ERROR_STOPPED,
            _ => HUPAI_ERROR_RULES,
        };
        Failure::because(status, Spelled(&error, &IN_C))
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        fault.error.into()
    }
}

const IN_C: Spellings = Spellings {
    draws: "draws",
    detours: "detours",
    no_fifth_copy: "hupai_rules_forbid_fifth_copy",
    no_wild: "hupai_rules_set_wild and no kinds",
};

/// More than any message needs.
#[cfg(feature = "std")]
const ROOM: usize = 2048;

#[cfg(feature = "std")]
thread_local! {
    /// Plain bytes have no destructor, so they are still there for `atexit` handlers and other destructors.
    static LAST_ERROR: core::cell::RefCell<[u8; ROOM]> = const { core::cell::RefCell::new([0; ROOM]) };
}

#[cfg(feature = "std")]
fn note(message: &str) {
    let length = message.len().min(ROOM - 1);
    LAST_ERROR.with_borrow_mut(|text| {
        text[..length].copy_from_slice(&message.as_bytes()[..length]);
        text[length] = 0;
    });
}

/// The cause of this thread's last error, in full: which tile, column or line. It is empty if there has been none.
/// The text lasts until the thread's next error. Needs the default features.
#[cfg(feature = "std")]
#[unsafe(no_mangle)]
pub extern "C" fn hupai_last_error() -> *const c_char {
    LAST_ERROR.with_borrow(|text| text.as_ptr().cast())
}

/// Runs `work`, and turns a panic into an error.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T, Failure>) -> Result<T, c_int> {
    #[cfg(not(target_os = "none"))]
    let work = || {
        let caught = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
        caught.unwrap_or_else(|_| Err(Failure::plain(HUPAI_ERROR_INTERNAL)))
    };
    work().map_err(|Failure(status)| status)
}

/// The number that `work` gives, or its error.
pub(crate) fn number(work: impl FnOnce() -> Result<c_int, Failure>) -> c_int {
    guarded(work).unwrap_or_else(|status| status)
}
