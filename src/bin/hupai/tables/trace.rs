//! The walk of one hand through one automaton.

use std::io::Write;

use anyhow::Result;
use hupai::{
    Counts, Hand, Tile,
    tables::{self, Table},
};
use serde_json::{Value, json};

use super::shown::Shown;
use crate::json::object;
use crate::output::{
    Align::{Left, Right},
    Output,
};

struct Walk {
    start: &'static str,
    steps: Vec<Step>,
    end: u16,
}

struct Step {
    /// `None` for a gap.
    tile: Option<Tile>,
    copies: u8,
    from: u16,
    to: u16,
}

const UNCHECKED: &str =
    "The table checks only the shapes: not the hand's size, the kinds in play, a void suit or wild kinds.";

pub fn write(shown: &Shown, counts: &Counts, out: &mut Output) -> Result<()> {
    let (table, rules) = (shown.table, shown.rules);
    let walks = walks(table, counts);
    let is_exact = std::ptr::eq(table, Table::exact(rules));
    let wins = is_exact.then(|| Hand::new(rules, counts).is_ok_and(|hand| hand.is_win()));
    if out.wants_json {
        let walks: Value = walks.iter().map(|walk| walk.json(shown)).collect();
        return out.json(&object! { name: table.name(), walks: walks; ? win: wins });
    }
    writeln!(out, "{}: {}", table.name(), table.purpose())?;
    for walk in &walks {
        let rows =
            walk.steps.chunk_by(|last, step| last.copies == 0 && step.copies == 0 && is_idle(table, step));
        let rows = rows.map(|steps| {
            let (first, last) = (&steps[0], &steps[steps.len() - 1]);
            let mut tiles = steps.iter().filter_map(|step| step.tile);
            let read = match (tiles.next(), tiles.next_back()) {
                (None, _) => "gap".into(),
                (Some(only), None) => only.to_string(),
                (Some(first), Some(last)) => format!("{first}-{last}"),
            };
            let [from, to] = [first.from, last.to].map(|state| state.to_string());
            [
                read,
                first.copies.to_string(),
                from,
                to,
                shown.verdict(last.to),
                shown.words[usize::from(last.to)].clone(),
            ]
        });
        writeln!(out, "\nFrom the start for {}:", walk.start)?;
        out.table(
            [
                ("read", Left),
                ("copies", Right),
                ("from", Right),
                ("to", Right),
                ("", Left),
                ("remembers", Left),
            ],
            rows,
        )?;
        match walk.died_at(table) {
            Some(place) => writeln!(out, "Died at {place}: no win begins this way.")?,
            None if table.reads_one_group() => {}
            None if table.accepts(walk.end) => writeln!(out, "Accepted by the table.")?,
            None => writeln!(out, "Not accepted: the tiles end before a win is complete.")?,
        }
    }
    if !table.reads_one_group() {
        if let Some(wins) = wins.filter(|&wins| wins != table.accepts(walks[0].end)) {
            writeln!(out, "Yet under {rules} this hand {}.", if wins { "wins" } else { "does not win" })?;
        }
        writeln!(out, "{UNCHECKED}")?;
    }
    Ok(())
}

/// A step that reads no tile only counts places, unless the hand dies of it.
fn is_idle(table: &Table, step: &Step) -> bool {
    table.dead_state() != Some(step.to)
}

/// The walk over the tape, or one for each group and each start that suits it.
fn walks(table: &Table, counts: &Counts) -> Vec<Walk> {
    if !table.reads_one_group() {
        return table.starts().map(|start| Walk::new(table, start, tables::places(), counts)).collect();
    }
    let tiles: Vec<Tile> = tables::places().flatten().collect();
    let of_group = |group: &[Tile]| {
        let wanted = if group[0].suit().is_some() { "suit" } else { "honours" };
        let starts = table.starts().filter(|(name, _)| name.starts_with(wanted));
        starts
            .map(|start| Walk::new(table, start, group.iter().copied().map(Some), counts))
            .collect::<Vec<_>>()
    };
    tiles.chunk_by(|a, b| a.suit() == b.suit()).flat_map(of_group).collect()
}

impl Walk {
    fn new(
        table: &Table,
        (start, state): (&'static str, u16),
        places: impl Iterator<Item = Option<Tile>>,
        counts: &Counts,
    ) -> Walk {
        let mut walk = Walk { start, steps: Vec::new(), end: state };
        for tile in places {
            let (from, copies) = (walk.end, tile.map_or(0, |tile| counts[tile.kind()]));
            walk.end = table.transitions()[usize::from(from)][usize::from(copies)];
            walk.steps.push(Step { tile, copies, from, to: walk.end });
            if table.dead_state() == Some(walk.end) {
                break;
            }
        }
        walk
    }

    fn died_at(&self, table: &Table) -> Option<String> {
        let last_kind = self.steps.iter().rev().find_map(|step| step.tile)?;
        let place = match self.steps.last()?.tile {
            Some(tile) => tile.to_string(),
            None => format!("the gap after {last_kind}"),
        };
        (table.dead_state() == Some(self.end)).then_some(place)
    }

    fn json(&self, shown: &Shown) -> Value {
        let table = shown.table;
        let steps = self.steps.iter().map(|Step { tile, copies, from, to }| {
            let (tile, words) = (tile.map(|tile| tile.to_string()), &shown.words[usize::from(*to)]);
            json!({ "tile": tile, "copies": copies, "from": from, "to": to, "description": words })
        });
        json!({
            "start": self.start,
            "steps": steps.collect::<Value>(),
            "accepted": table.accepts(self.end),
            "died_at": self.died_at(table),
        })
    }
}
