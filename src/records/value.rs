//! Plain data that JSON, Python and JavaScript each have a way to hold.

use std::fmt::Display;

use crate::{BigUint, Form, Fraction, Meld, Suit, Tile, TileSet};

pub enum Value {
    Nothing,
    Truth(bool),
    /// A number that is always small.
    Integer(i64),
    /// One that a double may not hold.
    Count(BigUint),
    Real(f64),
    Fraction(Fraction),
    Text(String),
    Tile(Tile),
    Kinds(TileSet),
    /// Items that make one thing, as the tiles of a group do.
    Tuple(Vec<Value>),
    List(Vec<Value>),
    ByName(Vec<(String, Value)>),
    ByNumber(Vec<(i64, Value)>),
    /// Its type's name, and its fields, in snake case.
    Record(&'static str, Vec<(&'static str, Value)>),
}

impl Value {
    pub fn tuple<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::Tuple(items.into_iter().map(T::into).collect())
    }

    pub fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(T::into).collect())
    }

    pub fn by_name<K: Display, T: Into<Value>>(entries: impl IntoIterator<Item = (K, T)>) -> Value {
        Value::ByName(entries.into_iter().map(|(name, value)| (name.to_string(), value.into())).collect())
    }
}

macro_rules! values {
    ($($type:ty => $make:expr;)*) => {$(
        impl From<$type> for Value {
            fn from(plain: $type) -> Value {
                ($make)(plain)
            }
        }
    )*};
}

values! {
    bool => Value::Truth;
    i8 => |number: i8| Value::Integer(number.into());
    u8 => |number: u8| Value::Integer(number.into());
    u16 => |number: u16| Value::Integer(number.into());
    usize => |number: usize| Value::Integer(number as i64);
    u128 => |count: u128| Value::Count(count.into());
    BigUint => Value::Count;
    f64 => Value::Real;
    Fraction => Value::Fraction;
    String => Value::Text;
    &str => |text: &str| Value::Text(text.into());
    Tile => Value::Tile;
    TileSet => Value::Kinds;
    Form => |form: Form| Value::Text(form.to_string());
    Meld => |meld: Meld| Value::Text(meld.to_string());
    Suit => |suit: Suit| Value::Text(suit.to_string());
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Nothing, T::into)
    }
}
