//! The rules of mahjong. Each form is a nondeterministic machine that spells its wins kind by kind.

use crate::model::{
    form::{FOURTEEN, Form},
    layout::{COPIES, FIRST_HONOUR, KINDS, KNITS, ORPHAN_KINDS, SUITS, gap_follows, is_on_knit},
};

/// A winning hand, spelled up to some place on the tape.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Draft {
    pub form: Form,
    /// The tiles that the form has taken on, with those that open runs still owe.
    pub tiles: u8,
    /// The most that `tiles` may reach. Without a limit they go uncounted, and the machine stays finite.
    limit: Option<u8>,
    pair: bool,
    /// The runs begun one place back and two places back.
    runs: [u8; 2],
    place: Place,
    knit: [u8; SUITS],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    /// For the forms that treat all kinds alike, so that their machines read suits of any length.
    Anywhere,
    Kind(usize),
    GapBefore(usize),
}

/// A number of copies that a form can spell next, and the draft that results.
type Choice = (u8, Draft);

impl Draft {
    /// An empty draft that starts at `kind`. `limit` bounds the standard form: the others have fixed sizes.
    pub fn new(form: Form, limit: Option<u8>, kind: usize, knit: [u8; SUITS]) -> Draft {
        Draft {
            form,
            tiles: 0,
            limit: if form == Form::Standard { limit } else { form.shared_tiles(FOURTEEN) },
            pair: false,
            runs: [0; 2],
            place: if form == Form::ThirteenOrphans || form.is_knitted() {
                Place::Kind(kind)
            } else {
                Place::Anywhere
            },
            knit: if form.is_knitted() { knit } else { [0; SUITS] },
        }
    }

    /// Every way to begin a whole hand of this form.
    pub fn whole_hand(form: Form, limit: Option<u8>) -> impl Iterator<Item = Draft> {
        KNITS.into_iter().map(move |knit| Draft::new(form, limit, 0, knit))
    }

    /// Everything that the form can spell at its next place.
    pub fn spell(self) -> Vec<Choice> {
        let mut choices = match self.form {
            Form::Standard => self.melds_and_pair(),
            Form::SevenPairs => self.any_of(&[0, 2, 4]),
            Form::SevenDistinctPairs => self.any_of(&[0, 2]),
            Form::ThirteenOrphans => self.at_next_kind(Draft::thirteen_orphans),
            Form::KnittedStraight => self.at_next_kind(Draft::knitted_straight),
            Form::HonoursAndKnitted => self.at_next_kind(Draft::honours_and_knitted),
        };
        choices
            .retain(|(copies, next)| *copies <= COPIES && next.limit.is_none_or(|most| next.tiles <= most));
        choices
    }

    /// Whether every run that was begun is complete.
    pub fn owes_nothing(self) -> bool {
        self.runs == [0, 0]
    }

    /// Whether the draft is a whole win, perhaps beside called melds.
    pub fn is_win(self) -> bool {
        let at_end = matches!(self.place, Place::Anywhere | Place::Kind(KINDS));
        at_end
            && self.owes_nothing()
            && if self.form.has_melds() { self.pair } else { self.tiles == FOURTEEN }
    }

    fn melds_and_pair(self) -> Vec<Choice> {
        let [young, old] = self.runs;
        let mut choices = Vec::new();
        // Three equal runs hold the same tiles as three triplets, so two are enough.
        for runs in 0..=2 {
            for triplet in [0, 3] {
                for pair in (0..=2).step_by(2).filter(|&pair| pair == 0 || !self.pair) {
                    let next = Draft { runs: [runs, young], pair: self.pair || pair > 0, ..self };
                    choices.push((young + old + runs + triplet + pair, next.plus(3 * runs + triplet + pair)));
                }
            }
        }
        choices
    }

    fn thirteen_orphans(self, kind: usize) -> Vec<Choice> {
        match (ORPHAN_KINDS >> kind & 1 == 1, self.pair) {
            (false, _) => self.any_of(&[0]),
            (true, true) => self.any_of(&[1]),
            (true, false) => vec![(1, self.plus(1)), (2, Draft { pair: true, ..self }.plus(2))],
        }
    }

    fn knitted_straight(self, kind: usize) -> Vec<Choice> {
        let knitted = u8::from(is_on_knit(kind, self.knit));
        self.melds_and_pair().into_iter().map(|(copies, next)| (copies + knitted, next)).collect()
    }

    fn honours_and_knitted(self, kind: usize) -> Vec<Choice> {
        self.any_of(if kind >= FIRST_HONOUR || is_on_knit(kind, self.knit) { &[0, 1] } else { &[0] })
    }

    /// Moves one place along the tape, and lets `form` spell there unless the place is a gap.
    fn at_next_kind(self, form: fn(Draft, usize) -> Vec<Choice>) -> Vec<Choice> {
        match self.place {
            Place::Kind(kind) => {
                let place =
                    if gap_follows(kind) { Place::GapBefore(kind + 1) } else { Place::Kind(kind + 1) };
                if kind < KINDS { form(Draft { place, ..self }, kind) } else { Vec::new() }
            }
            Place::GapBefore(kind) if self.owes_nothing() => {
                vec![(0, Draft { place: Place::Kind(kind), ..self })]
            }
            _ => Vec::new(),
        }
    }

    fn any_of(self, copies: &[u8]) -> Vec<Choice> {
        copies.iter().map(|&copies| (copies, self.plus(copies))).collect()
    }

    fn plus(self, tiles: u8) -> Draft {
        Draft { tiles: self.limit.map_or(0, |_| self.tiles + tiles), ..self }
    }
}
