//! How text output writes tiles and hands.

use clap::{Args, ValueEnum};
pub use hupai::records::assumed_melds;
use hupai::{Hand, Meld, Tile, TileSet};
use serde::{Deserialize, Serialize};

use crate::text::plural;

#[derive(Clone, Copy, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Script {
    Mpsz,
    Unicode,
    Chinese,
}

#[derive(Args, Clone, Copy, Serialize, Deserialize)]
pub struct Style {
    /// How to write tiles: 123m, 🀇🀈🀉 or 一万二万三万. JSON has them so under "styled".
    #[arg(long, value_enum, default_value = "mpsz")]
    style: Script,
}

impl Style {
    pub fn is_mpsz(self) -> bool {
        self.style == Script::Mpsz
    }

    /// What JSON has under `styled`. Its other keys are always mpsz.
    pub fn styled(self, text: impl FnOnce(Style) -> String) -> Option<String> {
        (!self.is_mpsz()).then(|| text(self))
    }

    pub fn tiles(self, tiles: impl IntoIterator<Item = Tile>) -> String {
        let (mut text, mut tiles) = (String::new(), tiles.into_iter().peekable());
        while let Some(tile) = tiles.next() {
            match self.style {
                Script::Unicode => text.push(tile.unicode()),
                Script::Chinese => text += tile.chinese(),
                Script::Mpsz if tiles.peek().is_some_and(|next| next.suit() == tile.suit()) => {
                    text += &tile.rank().to_string();
                }
                Script::Mpsz => text += &tile.to_string(),
            }
        }
        text
    }

    pub fn set(self, tiles: TileSet) -> String {
        if tiles.is_empty() { "none".into() } else { self.tiles(tiles) }
    }

    pub fn meld(self, meld: Meld) -> String {
        let tiles = self.tiles(meld.tiles());
        if meld.is_concealed() { format!("{{{tiles}}}") } else { format!("[{tiles}]") }
    }

    pub fn hand(self, hand: &Hand) -> String {
        if self.is_mpsz() {
            return hand.to_string();
        }
        let melds = hand.melds().iter().map(|&meld| self.meld(meld));
        [self.tiles(hand.tiles()), "*".repeat(hand.wildcards())].into_iter().chain(melds).collect()
    }
}

pub fn assumption(melds: usize) -> String {
    if melds == 0 { String::new() } else { format!(" ({} assumed)", plural(melds, "called meld")) }
}
