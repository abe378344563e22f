//! Standard output, and the layout of tables on it.

use std::io::{self, BufWriter, StdoutLock, Write};

use hupai::{Hand, Rules};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::{
    json::{self, Text, joined, object},
    progress::Progress,
    style::Style,
};

pub struct Output {
    pub wants_json: bool,
    /// Set before anything is written, so that a closed pipe does not change it.
    pub status: Status,
    writer: BufWriter<StdoutLock<'static>>,
}

#[derive(Clone, Copy)]
pub enum Status {
    Done = 0,
    NoWin = 1,
    BadInput = 2,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

impl Output {
    pub fn new(wants_json: bool) -> Output {
        Output {
            wants_json,
            status: Status::Done,
            writer: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        }
    }

    /// Writes one JSON value on one line.
    pub fn json(&mut self, value: &impl Serialize) -> anyhow::Result<()> {
        serde_json::to_writer(&mut self.writer, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }

    /// Writes a JSON object that starts with the rule set.
    pub fn json_under(&mut self, rules: Rules, fields: impl Serialize) -> anyhow::Result<()> {
        self.json(&joined(json::rules(rules), fields))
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
                self.json(&object! { hand: Text(hand); ? styled: style.styled(|style| style.hand(&hand)) })?;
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
        self.rows(
            columns.map(|(_, align)| align),
            [columns.map(|(title, _)| title.into())].into_iter().chain(rows),
        )
    }

    pub fn rows<const N: usize>(
        &mut self,
        columns: [Align; N],
        rows: impl Iterator<Item = [String; N]>,
    ) -> io::Result<()> {
        let rows: Vec<[String; N]> = rows.collect();
        let widths: [usize; N] =
            std::array::from_fn(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0));
        for row in &rows {
            let cells = row.iter().zip(widths).zip(columns).map(|((cell, width), align)| {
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
