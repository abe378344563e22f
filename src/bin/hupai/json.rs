//! Values that go straight to the output as JSON, with no tree in between.

use std::{fmt::Display, sync::LazyLock};

use hupai::{Discard, Hand, Rules, Suit, Tile, TileSet, Wall};
use serde::{Serialize, Serializer};
use serde_json::{json, value::RawValue};

use crate::style::{Style, assumed_melds};

/// A value as its text.
#[derive(Clone, Copy)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// An iterator as a list.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// An object with these keys, in order. A key whose value follows `?` is left out where that is `None`.
macro_rules! object {
    ($($key:ident: $value:expr),* $(; ? $($optional:ident: $maybe:expr),*)? $(,)?) => {{
        #[allow(non_camel_case_types, reason = "each key names the type of its value")]
        mod fields {
            #[derive(serde::Serialize)]
            pub struct Object<$($key,)* $($($optional,)*)?> {
                $(pub $key: $key,)*
                $($(#[serde(skip_serializing_if = "Option::is_none")] pub $optional: Option<$optional>,)*)?
            }
        }
        fields::Object { $($key: $value,)* $($($optional: $maybe,)*)? }
    }};
}
pub(crate) use object;

/// The fields of two objects, in order.
#[derive(Serialize)]
pub struct Joined<A, B> {
    #[serde(flatten)]
    first: A,
    #[serde(flatten)]
    second: B,
}

pub fn joined<A, B>(first: A, second: B) -> Joined<A, B> {
    Joined { first, second }
}

pub fn rules(rules: Rules) -> impl Serialize {
    let wild = Some(rules.wild()).filter(|wild| !wild.is_empty());
    object! {
        rules: rules.name(), void: rules.void().map(Text::<Suit>);
        ? wild: wild.map(|wild| tiles(wild.iter())), fifth_copy: rules.has_fifth_copy().then_some(true)
    }
}

pub fn hand(hand: &Hand, style: Style) -> impl Serialize + use<> {
    object! {
        hand: Text(*hand);
        ? styled: style.styled(|style| style.hand(hand)), assumed_melds: Some(assumed_melds(hand)).filter(|&melds| melds > 0)
    }
}

pub fn tiles(tiles: impl Iterator<Item = Tile> + Clone) -> impl Serialize {
    List(tiles.map(Text))
}

pub fn count(count: hupai::Count) -> impl Serialize {
    object! { deals: Text(count.deals), patterns: Text(count.patterns) }
}

/// Each kind with its live copies. One answer has hundreds of these, so each is written only once.
pub fn useful(useful: TileSet, &wall: &Wall) -> impl Serialize + use<> {
    static ENTRIES: LazyLock<Vec<[Box<RawValue>; 5]>> = LazyLock::new(|| {
        let entry = |tile, live| {
            serde_json::value::to_raw_value(&json!({ "tile": Text(tile), "live": live }))
                .expect("plain values")
        };
        Tile::all().map(|tile| std::array::from_fn(|live| entry(tile, live))).collect()
    });
    List(useful.iter().map(move |tile| &ENTRIES[tile.kind()][wall.live(tile)]))
}

pub fn discard(discard: Discard, wall: &Wall) -> impl Serialize {
    object! { tile: Text(discard.tile), shanten: discard.shanten, live: discard.live, useful: useful(discard.useful, wall) }
}
