//! Standard output, and the layout of numbers and tables on it.

use std::{
    fmt::Display,
    io::{self, BufWriter, StdoutLock, Write},
};

use hupai::{Hand, Rules, Tile};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::{progress::Progress, style::Style};

pub struct Output {
    pub wants_json: bool,
    writer: BufWriter<StdoutLock<'static>>,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

impl Output {
    pub fn new(wants_json: bool) -> Output {
        Output { wants_json, writer: BufWriter::new(io::stdout().lock()) }
    }

    /// Writes one JSON value on one line.
    pub fn json(&mut self, value: &Value) -> anyhow::Result<()> {
        serde_json::to_writer(&mut self.writer, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    /// Writes a JSON object that starts with the rule set.
    pub fn json_under(&mut self, rules: Rules, fields: Value) -> anyhow::Result<()> {
        self.json(&joined(rules_json(rules), fields))
    }

    /// Streams `count` hands, one a line.
    pub fn hands(
        &mut self,
        hands: impl Iterator<Item = Hand>,
        count: u128,
        style: Style,
    ) -> anyhow::Result<()> {
        let progress = Progress::beside_output(true);
        for (done, hand) in hands.enumerate() {
            if self.wants_json {
                self.json(&json!({ "hand": hand.to_string() }))?;
            } else {
                writeln!(self, "{}", style.hand(&hand))?;
            }
            progress.set(done as f64 / count as f64);
        }
        Ok(())
    }

    pub fn table<const N: usize>(
        &mut self,
        columns: [(&str, Align); N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> io::Result<()> {
        let rows: Vec<[String; N]> =
            [columns.map(|(title, _)| title.into())].into_iter().chain(rows).collect();
        let widths: [usize; N] =
            std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
        for row in &rows {
            let cells = row.iter().zip(widths).zip(columns).map(|((cell, width), (_, align))| {
                let padding = " ".repeat(width - cell.width());
                match align {
                    Align::Left => format!("{cell}{padding}"),
                    Align::Right => format!("{padding}{cell}"),
                }
            });
            writeln!(self, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub fn rules_json(rules: Rules) -> Value {
    json!({ "rules": rules.name(), "void": rules.void().map(|suit| suit.to_string()) })
}

/// The fields of two JSON objects, in order.
pub fn joined(mut first: Value, mut second: Value) -> Value {
    if let (Some(first), Some(second)) = (first.as_object_mut(), second.as_object_mut()) {
        first.append(second);
    }
    first
}

pub fn tiles_json(tiles: impl IntoIterator<Item = Tile>) -> Value {
    tiles.into_iter().map(|tile| tile.to_string()).collect()
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// At least four significant digits, and never a rounded 100% for something that is not sure.
pub fn percent(share: f64) -> String {
    match share {
        ..=0.0 => "0%".into(),
        1.0.. => "100%".into(),
        0.99995.. => ">99.99%".into(),
        _ => format!("{:.*}%", (1.0 - share.log10().floor()).max(2.0) as usize, 100.0 * share),
    }
}

/// A bar for a share from 0 to 1, in eighths of a character.
pub fn bar(share: f64) -> String {
    const WIDTH: f64 = 30.0;
    let eighths = (share * WIDTH * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
