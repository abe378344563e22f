//! The pieces that typed tiles are made of, and those that take one character.

use crate::{
    model::FIRST_HONOUR,
    tiles::{Cause, Tile},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// 0 is a red five.
    Digit(u8),
    Numeral(u8),
    Kana(u8),
    /// チー, which the lexer turns into a seven or a call.
    Chi,
    /// A suit, or the honours.
    Group(u8),
    Tile(Tile),
    /// `S` or `P`: a suit beside digits, and otherwise an honour.
    GroupOrTile(u8, Tile),
    Red,
    /// `r`, which some programs write for the red five itself.
    RedLetter,
    Wildcard,
    Call(Call),
    /// A bracket, as its opening character.
    Open(char),
    Close(char),
    Space,
    Comma,
    Colon,
    /// `+`, `-` or `=`: a divider, or in suit-first text the player that a meld came from.
    Mark,
    /// A mark that may stand between tiles, but among digits could mean a range or a choice.
    Divider,
    /// Something that is known and is no part of a hand, with the reason.
    Refused(Cause),
    Unknown(char),
}

/// What a call word announces.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
    Run,
    Triplet,
    Quad,
    ConcealedQuad,
}

pub const MAN: Token = Token::Group(0);
pub const PIN: Token = Token::Group(1);
pub const SOU: Token = Token::Group(2);
pub const EAST: Tile = honour(0);
pub const SOUTH: Tile = honour(1);
pub const WEST: Tile = honour(2);
pub const NORTH: Tile = honour(3);
pub const WHITE: Tile = honour(4);
pub const GREEN: Tile = honour(5);
pub const RED: Tile = honour(6);

const fn honour(index: u8) -> Tile {
    Tile(FIRST_HONOUR as u8 + index)
}

impl Token {
    pub fn digit(self) -> Option<u8> {
        match self {
            Token::Digit(digit) | Token::Numeral(digit) | Token::Kana(digit) => Some(digit),
            _ => None,
        }
    }

    pub fn group(self) -> Option<u8> {
        match self {
            Token::Group(group) | Token::GroupOrTile(group, _) => Some(group),
            _ => None,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Token::Space | Token::Comma)
    }

    pub fn of(typed: char) -> Option<Token> {
        Some(match typed {
            '0'..='9' => Token::Digit(typed as u8 - b'0'),
            'm' | 'M' => MAN,
            'p' => PIN,
            's' => SOU,
            'z' | 'Z' => Token::Group(3),
            'P' => Token::GroupOrTile(1, WHITE),
            'S' => Token::GroupOrTile(2, SOUTH),
            'E' | 'e' => Token::Tile(EAST),
            'W' | 'w' => Token::Tile(WEST),
            'N' | 'n' => Token::Tile(NORTH),
            'F' | 'f' => Token::Tile(GREEN),
            'C' | 'c' => Token::Tile(RED),
            'r' | 'R' => Token::RedLetter,
            '*' | '🀪' => Token::Wildcard,
            '[' | '(' | '{' | '【' | '「' => Token::Open(typed),
            ']' => Token::Close('['),
            ')' => Token::Close('('),
            '}' => Token::Close('{'),
            '】' => Token::Close('【'),
            '」' => Token::Close('「'),
            '🀀'..='🀡' => Token::Tile(Tile::all().find(|tile| tile.unicode() == typed)?),
            '🀢'..='🀩' | '花' | '春' | '夏' | '秋' | '冬' | '梅' | '兰' | '蘭' | '竹' | '菊' => {
                Token::Refused(Cause::Flowers)
            }
            '🀫' => Token::Refused(Cause::FaceDown),
            char::REPLACEMENT_CHARACTER => Token::Refused(Cause::NotText),
            ',' | '、' | '､' => Token::Comma,
            ':' => Token::Colon,
            '·' | '・' | '･' => Token::Space,
            // Variation selectors, zero-width spaces and direction marks come along with pasted text.
            '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Token::Space,
            '+' | '-' | '=' => Token::Mark,
            ';' | '_' | '|' | '/' | '.' | '。' | '"' | '\'' | '“' | '”' | '‘' | '’' => {
                Token::Divider
            }
            _ if typed.is_whitespace() => Token::Space,
            _ => return None,
        })
    }
}

/// Maps full-width characters to ASCII, and hiragana to katakana.
pub fn fold(typed: char) -> char {
    let shifted = match typed {
        '！'..='～' => u32::from(typed) - (u32::from('！') - u32::from('!')),
        'ぁ'..='ゖ' => u32::from(typed) + (u32::from('ァ') - u32::from('ぁ')),
        _ => return typed,
    };
    char::from_u32(shifted).unwrap_or(typed)
}
