//! Tiles as they were typed, for a picture: in their order, and with the red fives told apart.

use super::reds::red_columns;
use crate::{
    rules::Rules,
    tiles::{
        Error, Meld, Tile,
        notation::{self, Item},
    },
};

pub struct Face {
    pub tile: Tile,
    pub is_red: bool,
}

#[derive(Default)]
pub struct Faces {
    pub loose: Vec<Face>,
    pub melds: Vec<(Meld, Vec<Face>)>,
    pub wildcards: usize,
}

/// Reads any tiles, whether or not they make a hand.
pub fn read_faces(rules: Rules, text: &str) -> Result<Faces, Error> {
    let mut items = Vec::new();
    notation::parse(rules.in_play(), text, &mut |item| {
        items.push(item);
        Ok(())
    })?;
    let (columns, mut faces, mut reds) = (red_columns(text), Faces::default(), Vec::new());
    let face = |tile, reds: &mut Vec<Tile>| Face {
        tile,
        is_red: reds.iter().position(|&red| red == tile).map(|at| reds.remove(at)).is_some(),
    };
    for item in items {
        match item {
            Item::Five(tile, column) => reds.extend(columns.contains(&column).then_some(tile)),
            Item::Tile(tile) => faces.loose.push(face(tile, &mut reds)),
            Item::Meld(meld) => {
                faces.melds.push((meld, meld.tiles().map(|tile| face(tile, &mut reds)).collect()))
            }
            Item::Wildcard => faces.wildcards += 1,
        }
    }
    Ok(faces)
}

#[test]
fn a_red_five_stays_red_in_each_notation() {
    let reds = |text: &str| {
        let Faces { loose, melds, .. } = read_faces(Rules::RIICHI, text).unwrap();
        let all = loose.iter().chain(melds.iter().flat_map(|(_, faces)| faces));
        all.map(|face| if face.is_red { 'r' } else { '-' }).collect::<String>()
    };
    for (text, expected) in [
        ("505m55z", "-r---"),
        ("5mr 5p", "r-"),
        ("5mr5p", "-r"),
        ("4r56s", "-r-"),
        ("m505p5", "-r--"),
        ("赤五萬五筒", "r-"),
        ("5m[406p][555s]", "--r----"),
        ("\"5m0p\"", "-r"),
    ] {
        assert_eq!(reds(text), expected, "{text}");
    }
}
