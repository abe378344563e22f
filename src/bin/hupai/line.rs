//! One line of a batch: tiles with any comment, or a JSON object with options of its own.

use anyhow::{Context, Result, bail, ensure};
use hupai::{Counts, Hand, MAX_TEXT_BYTES, Meld, Rules, Tile};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

const COMMENT_MARKS: [char; 2] = ['#', '＃'];

pub enum Line<'a> {
    Tiles { text: &'a str, comment: &'a str },
    Object(&'a str),
    TooLong,
}

impl Line<'_> {
    /// `None` for a line that asks nothing.
    pub fn of(line: &str) -> Option<Line<'_>> {
        let is_blank = |typed: char| typed.is_whitespace() || typed == '\u{feff}';
        let (text, comment) = line.split_once(COMMENT_MARKS).unwrap_or((line, ""));
        let trimmed = line.trim_matches(is_blank);
        // A concealed quad starts with a brace too.
        let is_object =
            trimmed.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with(['"', '\'', '}']));
        match is_object {
            _ if line.len() > MAX_TEXT_BYTES && (is_object || text.len() == line.len()) => {
                Some(Line::TooLong)
            }
            true => Some(Line::Object(trimmed)),
            false => (!text.chars().all(is_blank)).then_some(Line::Tiles { text, comment }),
        }
    }
}

/// Some programs put a hand's melds after `#`. Where they could be that, dropping them would be a guess.
pub fn check_comment(rules: Rules, text: &str, comment: &str) -> Result<()> {
    if comment.is_empty() {
        return Ok(());
    }
    let counts = hupai::parse_seen(Rules::BASIC, &comment.replace(COMMENT_MARKS, " "));
    let has_room =
        |text: &str| Hand::parse(rules, text).is_ok_and(|hand| crate::style::assumed_melds(&hand) > 0);
    // For `calls`, the last word is the discard.
    let is_short = || {
        has_room(text)
            || text.trim_end().rsplit_once(char::is_whitespace).is_some_and(|(hand, _)| has_room(hand))
    };
    let reads_as_melds =
        counts.is_ok_and(|counts| (1..=20).contains(&counts.iter().sum::<u8>()) && are_melds(counts));
    ensure!(
        !(reads_as_melds && is_short()),
        "the comment reads as melds; put melds in brackets, before any #"
    );
    Ok(())
}

fn are_melds(counts: Counts) -> bool {
    let Some(first) = Tile::all().find(|tile| counts[tile.kind()] > 0) else { return true };
    [Meld::triplet(first), Meld::quad(first)].into_iter().chain(Meld::run(first)).any(|meld| {
        let mut rest = counts;
        meld.tiles()
            .all(|tile| rest[tile.kind()].checked_sub(1).map(|fewer| rest[tile.kind()] = fewer).is_some())
            && are_melds(rest)
    })
}

/// The options with those of the line in their place, and the rule set that the line names.
pub fn with_own_options<Q: Serialize + DeserializeOwned>(
    options: &Q,
    line: &str,
    needs_a_hand: bool,
) -> Result<(Q, Option<Rules>)> {
    let own: Map<String, Value> = serde_json::from_str(line).context("not a JSON object")?;
    let has_a_hand = own.get("hand").is_some_and(|hand| !hand.is_null());
    ensure!(has_a_hand || !needs_a_hand, "a JSON line needs the key \"hand\"");
    let mut all = serde_json::to_value(options)?;
    let name = own.get("rules").filter(|name| !name.is_null()).map(|name| name.as_str().unwrap_or_default());
    let rules =
        name.map(str::parse::<Rules>).transpose().context("rules: a line takes only a built-in name")?;
    if rules.is_some_and(|rules| !rules.takes_void()) {
        all["void"] = Value::Null;
    }
    for (key, value) in own {
        // A line's switch overrides the command's either way, and one that is empty or false is off.
        let is_off = matches!(&value, Value::Bool(false)) || value.as_array().is_some_and(Vec::is_empty);
        match key.replace('-', "_").as_str() {
            "wild" => all["no_wild"] = (is_off || value.is_null()).into(),
            "fifth_copy" if !value.is_null() => all["no_fifth_copy"] = is_off.into(),
            "no_wild" if value == true => all["wild"] = Value::Array(Vec::new()),
            "no_fifth_copy" if value == true => all["fifth_copy"] = false.into(),
            _ => {}
        }
        let Some(option) = all.get_mut(key.replace('-', "_")) else {
            let keys: Vec<&str> =
                all.as_object().into_iter().flat_map(Map::keys).map(String::as_str).collect();
            bail!("unknown key {key:?}; choose from {}", keys.join(", "));
        };
        *option = match (&*option, value) {
            (Value::Array(_), Value::Null) => Value::Array(Vec::new()),
            // A list of numbers is the 34 counts.
            (Value::Array(_), value) if value[0].is_number() => Value::from([value.to_string()]),
            (Value::Array(_), value @ Value::String(_)) => Value::from([value]),
            (Value::Bool(_) | Value::Number(_) | Value::String(_), Value::Null)
                if key != "void" && key != "rules" =>
            {
                continue;
            }
            (_, value) => value,
        };
        Q::deserialize(&all).context(key)?;
    }
    Ok((Q::deserialize(all)?, rules))
}
