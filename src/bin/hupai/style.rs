//! The scripts in which text output can write tiles.

use clap::{Args, ValueEnum};
use hupai::{Hand, Tile, TileSet};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Script {
    Mpsz,
    Unicode,
    Chinese,
}

#[derive(Args, Clone, Copy)]
pub struct Style {
    /// How text output writes tiles: 123m, 🀇🀈🀉 or 一万二万三万
    #[arg(long, value_enum, default_value = "mpsz")]
    style: Script,
}

impl Style {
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

    pub fn hand(self, hand: &Hand) -> String {
        if self.style == Script::Mpsz {
            return hand.to_string();
        }
        let melds = hand.melds().iter().map(|meld| format!("[{}]", self.tiles(meld.tiles())));
        [self.tiles(hand.tiles()), "*".repeat(hand.wildcards())].into_iter().chain(melds).collect()
    }
}
