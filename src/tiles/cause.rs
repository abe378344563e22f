//! Every cause of an [`Error`](super::error::Error), with its kind and its message.
//!
//! | In a message | Stands for |
//! | --- | --- |
//! | `{0}` to `{3}` | The error's numbers |
//! | `{tile}`, `{char}`, `{unicode}`, `{signed}` | Its first number, as a tile, a character, a code point or with a sign |
//! | `{s0}`, `{s1}` | The ending of a plural, unless that number is 1 |
//! | `{name}` | Its text |
//! | `{draws}`, `{detours}`, `{no_fifth_copy}`, `{no_wild}` | What each front end calls that option |

use super::ErrorKind;

macro_rules! causes {
    ($($kind:ident { $($cause:ident $message:literal)* })*) => {
        /// It holds no text, so that a program links the messages only if it prints one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(not(feature = "generator"), allow(dead_code))]
        pub(crate) enum Cause { $($($cause,)*)* }

        impl Cause {
            pub const fn kind(self) -> ErrorKind {
                match self { $($(Cause::$cause)|* => ErrorKind::$kind,)* }
            }

            pub const fn message(self) -> &'static str {
                match self { $($(Cause::$cause => $message,)*)* }
            }
        }
    };
}

causes! {
    Notation {
        UnknownCharacter "unknown character {char} ({unicode})"
        NotText "bytes that are not text: save it as UTF-8 or UTF-16"
        NoSuchHonour "there is no {0}z: the honours are 1z to 7z"
        Flowers "flowers are set aside, not part of a hand"
        FaceDown "a face-down tile could be any kind: name it"
        NoSuitAfter "digits with no suit: put m, p, s or z after them"
        NoSuitBefore "digits with no suit: this text puts the suit first, as in m123"
        NoDigitsBefore "the suit letter goes after its digits, as in 123m (south and white are capital S and P)"
        NoDigitsAfter "a suit with no digits: put every suit before its digits, or every suit after them"
        NoLetter "a digit with no letter: write W1, B1, T1, F1 or J1"
        NoSuchLetterTile "no such tile: W, B and T go from 1 to 9, F from 1 to 4, and J from 1 to 3"
        SuitOrHonour "this could be the suit of the digits or an honour: join a suit to its digits"
        NumeralsAndDigits "numerals and digits in one run: give each their suit, as in 四五六万123p"
        StrayRed "a red mark must stand beside a five of a suit, as in r5p, 5pr or 0p"
        RedAmongDigits "r among digits may be a red five of its own, or mark one: write 0, as in 505s"
        DragonOrRedFive "red before a five could be the dragon or a red five: write 7z, or 0 for the five"
        SevenOrCall "チー could be a seven or a call here: put a called run in brackets"
        QuadOrLoose "this could be a concealed quad or four loose tiles: use braces, or drop the comma"
        WildcardOrRiichi "* here could declare riichi: drop it, or put a space before a wildcard"
        WrongCall "a call word goes before all the tiles of its meld and no others, as in チー567m or 碰东东东"
        UnclosedBracket "unclosed bracket"
        UnopenedBracket "this closing bracket matches no opening one"
        NotAMeld "not a meld: brackets hold one run, triplet or quad, or a group that the rules let be called"
        NotAConcealedQuad "braces hold a concealed quad"
        WildcardInMeld "a wildcard cannot be in a called meld: name the tile that it became"
        TooManyMelds "more melds than a hand can have"
        MeldNotAllowed "a called meld is not allowed here: list loose tiles"
        WildcardNotAllowed "a wildcard is not allowed here: name each tile"
        NotOnlyMelds "expected only melds: put each in brackets, as in [123m][555z]"
        NotOneMeld "expected exactly one meld"
        NotOneUsualMeld "expected exactly one run, triplet or quad"
        NotOneTile "expected exactly one tile"
        NoSuchSuit "no such suit; choose from m p s"
        CountList "digits with no suit, or a list of {0} counts where 34 are needed"
        LongCount "each of the 34 counts is one digit, from 0 to 4"
        NumberList "{0} counts, where 34 are needed; or else kinds from 0 to 33, at most four of each"
        OneHandOrSeveral "this list could be one hand or several: join one hand into one text, or make each a Hand"
        NotADigit "expected a whole number, but found {char}"
        TooFewNumbers "too few numbers: found {0}, but n and 13 pairs make 27"
        TooManyNumbers "too many numbers: n and 13 pairs make 27"
        BadName "{name}"
    }
    NotInPlay {
        NotInPlay "{tile} is not in the {name} tile set"
    }
    TooManyCopies {
        FiveCopies "five copies of {tile}: a set has only four"
        TooManyCopies "{1} copies of {tile}: a set has only four"
        NoCopyLeft "no copy of that tile is left in the wall"
        HeldTileInWall "the wall does not fit the hand: it has a tile that is held"
        RepeatedTile "repeated tile: copy {1} of rank {0}"
    }
    HandSize {
        HandSize "{0} tile{s0}: a hand has 3n + 1 or 3n + 2 concealed tiles, such as {2} or {3}"
        HandSizeWithMelds "{0} tile{s0} and {1} called meld{s1}: a hand has 3n + 1 or 3n + 2 concealed tiles, such as {2} or {3}"
        TooManyTiles "{0} tiles: a hand has at most {3} tiles, with a meld as three; write a quad as [1111m]"
        TooManyTilesWithMelds
            "{0} tile{s0} and {1} called meld{s1}: a hand has at most {3} tiles, with a meld as three; write a quad as [1111m]"
        TooManyHeld "{0} tiles are held, but the hand has only {1}"
        WaitsSize "a hand that waits has 3n + 1 tiles, such as 13"
        OddsSize "draw odds need a hand of 3n + 1 tiles, such as 13: discard one first"
    }
    IllegalMove {
        DrawOutOfTurn "a hand of 3n + 2 tiles must discard before it draws"
        DiscardOutOfTurn "a hand of 3n + 1 tiles must draw before it discards"
        CallOutOfTurn "a hand of 3n + 2 tiles must discard before it can call"
        QuadOutOfTurn "a hand of 3n + 1 tiles must draw before it declares a quad"
        NotHeld "the hand has no {tile} to discard"
        NotCallable "these rules do not let that meld be called"
        ConcealedCall "a concealed quad is declared, not called on a discard"
        DiscardNotInMeld "the discard is not a tile of that meld"
        OnlySwapsLeft "these rules ban swap calls, and that call would leave no other tile to discard"
        NoSuchTriplet "the hand has no called triplet of that tile"
        MeldNotHeld "the hand lacks the tiles for that meld"
    }
    OutOfRange {
        OutOfRange "{name} must be from {0} to {1}"
        TextTooLong "the text is longer than the limit of {0} bytes"
        TooManyWildKinds "at most two kinds can be wild"
        TooManyDraws "{draws} must be from 0 to {0}"
        TooManyDetours "{detours} must be from 0 to {0}"
        TooManySamples "n must be at most ten million"
        PastTheWall "{draws}, which the wall must have, must be from 0 to {0}"
        EmptyWall "the wall is empty, so there is nothing to draw"
        PastTheMemory "this plan would pass its memory limit: lower {detours}"
        BadValue "the value of a win must be a finite number, of at most 3.4e38"
        BadWeight "the weight of good waits must be above 0, and at most 1000000"
        CountsTooLarge "the counts of so short a hand pass 128 bits: name its melds"
    }
    NoHand {
        NoWin "no win is left: no form takes this hand's melds, named or not, and any void suit"
        MeldInVoidSuit "a meld cannot be called in the void suit"
        MeldsInAllSuits "melds cannot be called in all three suits: one suit must be void"
        SuitAlwaysUsed "every win of these rules uses that suit: declare another"
        TooFewUnseen "no hand fits: too few tiles are unseen to make {0}"
        NoHandAt "no hand of {1} tiles fits at shanten {signed}"
    }
    Rules {
        UnknownRules "no such rule set; choose from {name}"
        UnknownForm "no built-in form has that name"
        NoVoid "{name} has no void suit: only sichuan declares one, or a rule file with `void`"
        NotWithFifthCopy "this question cannot take the fifth copy: turn it off with {no_fifth_copy}"
        NotWithWildKinds "this question cannot take wild kinds: turn them off with {no_wild}"
        NotWithWildcards "draw odds cannot take wildcards: name each tile"
        TablesLeftOut "these rules were compiled without the tables for this question: name its Need in RuleFile::only"
        TablesTooLarge "the tables for this question are too large under these rules: use fewer or simpler forms"
        WaitsTooLarge "the table for the waits beside called melds or a void suit does not fit these rules"
        CensusTooLarge "these rules have too many forms to count hands by distance: hold some tiles, or use fewer forms"
        NotForLanguage "{name}"
    }
    Stopped {
        Stopped "the work was stopped"
    }
}
