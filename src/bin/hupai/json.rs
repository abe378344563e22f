//! The records as JSON. Its keys are theirs, but for the few that this file and the subcommands rename.

use std::{fmt::Display, sync::LazyLock};

use hupai::{Hand, Meld, Rules, Suit, Tile, TileSet, Wall, records::Value};
use serde::{Serialize, Serializer, ser::SerializeMap};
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
        ? wild: wild.map(record), fifth_copy: rules.has_fifth_copy().then_some(true)
    }
}

pub fn hand(hand: &Hand, style: Style) -> impl Serialize + use<> {
    object! {
        hand: Text(*hand);
        ? styled: style.styled(|style| style.hand(hand)), assumed_melds: Some(assumed_melds(hand)).filter(|&melds| melds > 0)
    }
}

pub fn melds(melds: &[Meld]) -> Record {
    record(Value::list(melds.iter().map(|meld| Value::tuple(meld.tiles()))))
}

pub struct Record {
    value: Value,
    wall: Option<Wall>,
}

pub fn record(value: impl Into<Value>) -> Record {
    Record { value: value.into(), wall: None }
}

impl Record {
    /// Gives each `useful` kind with its live copies.
    pub fn beside(self, wall: &Wall) -> Record {
        Record { wall: Some(*wall), ..self }
    }

    /// Adds a field, if it has a value.
    pub fn with(mut self, key: &'static str, value: Option<impl Into<Value>>) -> Record {
        if let (Value::Record(_, fields), Some(value)) = (&mut self.value, value) {
            fields.push((key, value.into()));
        }
        self
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Field { key: "", value: &self.value, wall: self.wall.as_ref() }.serialize(serializer)
    }
}

#[derive(Clone, Copy)]
struct Field<'a> {
    key: &'a str,
    value: &'a Value,
    wall: Option<&'a Wall>,
}

impl<'a> Field<'a> {
    fn of(self, key: &'a str, value: &'a Value) -> Field<'a> {
        Field { key, value, ..self }
    }
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.value {
            Value::Nothing => to.serialize_none(),
            Value::Truth(truth) => truth.serialize(to),
            Value::Integer(number) => number.serialize(to),
            Value::Real(number) => number.serialize(to),
            Value::Text(text) => text.serialize(to),
            Value::Count(count) => to.collect_str(count),
            Value::Fraction(fraction) => to.collect_str(fraction),
            Value::Tile(tile) => to.collect_str(tile),
            Value::Kinds(kinds) => match self.wall.filter(|_| self.key == "useful") {
                Some(wall) => to.collect_seq(kinds.iter().map(|tile| with_live_copies(tile, wall))),
                None => to.collect_seq(kinds.iter().map(Text)),
            },
            Value::Tuple(items) | Value::List(items) => {
                to.collect_seq(items.iter().map(|item| self.of("", item)))
            }
            Value::ByName(rows) => {
                to.collect_seq(rows.iter().map(|(name, row)| Row("name", name, self.of("shanten", row))))
            }
            Value::ByNumber(rows) => {
                to.collect_seq(rows.iter().map(|(number, row)| Row("shanten", number, self.of("", row))))
            }
            // A discard within another record is given as its tile, which is its first field.
            Value::Record(_, fields) if self.key == "discard" => self.of("", &fields[0].1).serialize(to),
            Value::Record(_, fields) => {
                to.collect_map(fields.iter().map(|(key, value)| (key, self.of(key, value))))
            }
        }
    }
}

/// An entry of a map, as an object that has the entry's key first, under some name.
struct Row<'a, K>(&'a str, K, Field<'a>);

impl<K: Serialize> Serialize for Row<'_, K> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (Row(name, key, field), mut map) = (self, to.serialize_map(None)?);
        map.serialize_entry(name, key)?;
        match field.value {
            Value::Record(_, fields) => {
                fields.iter().try_for_each(|(key, value)| map.serialize_entry(key, &field.of(key, value)))?
            }
            _ => map.serialize_entry(field.key, field)?,
        }
        map.end()
    }
}

/// The `useful` kinds of a hand that is no record of its own.
pub fn useful(useful: TileSet, &wall: &Wall) -> impl Serialize + use<> {
    List(useful.iter().map(move |tile| with_live_copies(tile, &wall)))
}

/// One answer has hundreds of these, so each is written only once.
fn with_live_copies(tile: Tile, wall: &Wall) -> &'static RawValue {
    static ENTRIES: LazyLock<Vec<[Box<RawValue>; 5]>> = LazyLock::new(|| {
        let entry = |tile, live| {
            serde_json::value::to_raw_value(&json!({ "tile": Text(tile), "live": live }))
                .expect("plain values")
        };
        Tile::all().map(|tile| std::array::from_fn(|live| entry(tile, live))).collect()
    });
    &ENTRIES[tile.kind()][wall.live(tile)]
}
