//! The fields of each answer. Python's named tuples, JavaScript's objects and the command's JSON are made from these.

use super::{
    CustomWins, Value, WinCounts, assumed_melds, bracketed,
    faces::{Face, Faces},
};
use crate::{
    Advice, Call, Calls, Choice, Count, Discard, Distribution, Draw, Hand, Improvement, Odds, Quad, Rules,
    Split, Tile, Waits,
    reading::states::describe_states,
    tables::{self, Table},
};

macro_rules! record {
    ($name:ident { $($field:ident: $value:expr),* $(,)? }) => {
        Value::Record(stringify!($name), vec![$((stringify!($field), Value::from($value))),*])
    };
}

/// For each type, the record that one of its values becomes.
macro_rules! records {
    ($($it:ident: $type:ty => $name:ident $fields:tt)*) => {$(
        impl From<$type> for Value {
            fn from($it: $type) -> Value {
                record!($name $fields)
            }
        }
    )*};
}

records! {
    split: Split => Split {
        form: split.form(),
        groups: Value::tuple(split.groups().map(|tiles| Value::tuple(tiles.iter().copied()))),
        wildcards: Value::tuple(split.wildcards()),
    }
    discard: Discard => Discard {
        tile: discard.tile,
        shanten: discard.shanten,
        useful: discard.useful,
        live: discard.live,
    }
    improvement: Improvement => Improvement { draw: improvement.draw, discard: improvement.discard }
    quad: Quad => Quad {
        meld: quad.meld,
        concealed: quad.meld.is_concealed(),
        shanten: quad.shanten,
        useful: quad.useful,
        live: quad.live,
    }
    call: Call => Call {
        meld: call.meld,
        shanten: call.shanten,
        discard: call.discard,
        useful: call.useful,
        live: call.live,
        forbidden: call.forbidden,
    }
    calls: Calls => Calls {
        wins: calls.wins,
        shanten: calls.shanten,
        useful: calls.useful,
        live: calls.live,
        calls: Value::list(calls.iter()),
    }
    choice: Choice => Choice { tile: choice.tile, shanten: choice.shanten, win: choice.win, ready: choice.ready }
    advice: &Advice => Advice {
        win: advice.chance(),
        ready: advice.ready(),
        discards: Value::list(advice.discards().iter().copied()),
        draws: advice.draws(),
        detours: advice.detours(),
        has_won: advice.has_won(),
        is_narrowed: advice.is_narrowed(),
    }
    draw: Draw => Draw {
        draws: draw.draws(),
        wins: draw.wins(),
        total: draw.total(),
        probability: draw.probability(),
    }
    odds: &Odds => Odds {
        wall: odds.wall(),
        by_draw: Value::list(odds.by_draw()),
        expected_draws: odds.expected_draws(),
    }
    count: Count => Count { deals: count.deals, patterns: count.patterns }
    counts: &WinCounts => Wins {
        deals: counts.wins.total().deals,
        patterns: counts.wins.total().patterns,
        total_deals: counts.all.deals,
        total_patterns: counts.all.patterns,
        probability: counts.probability(),
        forms: Value::by_name(counts.by_form()),
        overlap: counts.wins.overlap(),
    }
    wins: CustomWins => CustomWins { deals: wins.deals, patterns: wins.patterns, total_deals: wins.total_deals }
    face: Face => Face { tile: face.tile, red: face.is_red }
    faces: Faces => Faces {
        tiles: Value::list(faces.loose),
        melds: Value::list(faces.melds.into_iter().map(|(meld, faces)| {
            record!(FacesOfMeld { tiles: Value::list(faces), concealed: meld.is_concealed() })
        })),
        wildcards: faces.wildcards,
    }
}

impl From<&Distribution> for Value {
    fn from(distribution: &Distribution) -> Value {
        Value::ByNumber(distribution.iter().map(|(shanten, count)| (shanten.into(), count.into())).collect())
    }
}

/// With an entry for each kind in play.
pub fn waits(waits: &Waits, rules: Rules) -> Value {
    let by_kind =
        |of: &dyn Fn(Tile) -> Value| Value::by_name(rules.kinds().iter().map(|tile| (tile, of(tile))));
    record!(Waits {
        ready_deals: waits.ready_deals(),
        deals: by_kind(&|tile| waits.deals(tile).into()),
        lone_ready_deals: waits.lone_ready_deals(),
        lone_deals: by_kind(&|tile| waits.lone_deals(tile).into()),
        probabilities: by_kind(&|tile| waits.probability(tile).into()),
        good_waits: waits.weight(),
    })
}

pub fn about_hand(hand: &Hand) -> Value {
    record!(Hand {
        tiles: Value::tuple(hand.tiles()),
        counts: Value::tuple(hand.counts()),
        melds: Value::tuple(hand.melds().iter().map(|&meld| bracketed(meld))),
        wildcards: hand.wildcards(),
        assumed_melds: assumed_melds(hand),
        must_discard: hand.size() % 3 == 2,
    })
}

pub fn about_rules(rules: Rules) -> Value {
    record!(Rules {
        name: rules.name(),
        kinds: rules.kinds(),
        forms: Value::tuple(rules.forms()),
        win_size: rules.win_size(),
        takes_void: rules.takes_void(),
        void: rules.void(),
        wild: rules.wild(),
        fifth_copy: rules.has_fifth_copy(),
        // The Japanese games have it, and they are those that ban swap calls.
        has_furiten: !rules.allows_swap_calls(),
        text: rules.to_string(),
    })
}

/// The state of [`exact_table`] in which the concealed tiles start, once the hand's melds have been read.
pub fn start_of(hand: &Hand) -> u16 {
    hand.rules().without_fifth_copy().kernel().rows[hand.position().row_number()].start
}

/// The automaton of the wins, with what each state remembers.
pub fn exact_table(rules: Rules) -> Value {
    let table = Table::exact(rules);
    let states = (0..).zip(table.transitions()).zip(describe_states(rules)).map(|((state, &next), words)| {
        record!(State {
            next: Value::tuple(next),
            accepts: table.accepts(state),
            forms: Value::tuple(table.forms(state)),
            description: words,
        })
    });
    record!(Table {
        name: table.name(),
        start: table.start(),
        dead: table.dead_state(),
        tape: Value::tuple(tables::places()),
        states: Value::list(states),
    })
}
