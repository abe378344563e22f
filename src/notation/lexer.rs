//! Turns the characters of typed tiles into tokens.

use core::str::Chars;

use crate::{Tile, model::layout::FIRST_HONOUR};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    /// 0 is a red five.
    Digit(u8),
    /// A suit, or the honours.
    Group(u8),
    Tile(Tile),
    /// `S` or `P`: a suit after digits, and otherwise an honour.
    GroupOrTile(u8, Tile),
    Red,
    Wildcard,
    /// A bracket, as its opening character.
    Open(char),
    Close(char),
    /// Space or a comma, which may stand anywhere.
    Space,
    /// A mark that may stand between tiles, but among digits could mean a range or a choice.
    Divider,
    /// Something that is known and is no part of a hand, with the reason.
    Refused(&'static str),
    Unknown(char),
}

const MAN: Token = Token::Group(0);
const PIN: Token = Token::Group(1);
const SOU: Token = Token::Group(2);
const EAST: Tile = honour(0);
const SOUTH: Tile = honour(1);
const WEST: Tile = honour(2);
const NORTH: Tile = honour(3);
const WHITE: Tile = honour(4);
const GREEN: Tile = honour(5);
const RED: Tile = honour(6);
const ONE_BAMBOO: Tile = Tile(18);

const fn honour(index: u8) -> Tile {
    Tile(FIRST_HONOUR as u8 + index)
}

/// Chinese and Japanese words, with spaces between spellings. The longest match wins. Hiragana reads as katakana.
const WORDS: &[(Token, &str)] = &[
    (Token::Digit(1), "一 壹 壱 幺 イー"),
    (Token::Digit(2), "二 贰 貳 弐 两 兩 リャン"),
    (Token::Digit(3), "三 叁 參 参 サン"),
    (Token::Digit(4), "四 肆 スー"),
    (Token::Digit(5), "五 伍 ウー"),
    (Token::Digit(6), "六 陆 陸 ロー リュー"),
    (Token::Digit(7), "七 柒 チー"),
    (Token::Digit(8), "八 捌 パー"),
    (Token::Digit(9), "九 玖 キュー キュウ"),
    (MAN, "万 萬 万子 萬子 マン ワン マンズ ワンズ"),
    (PIN, "筒 饼 餅 筒子 饼子 餅子 ピン ピンズ"),
    (SOU, "条 條 索 条子 條子 索子 ソー ソウ ゾー ゾウ ソーズ ソウズ"),
    (Token::Group(3), "字 字牌"),
    (Token::Tile(EAST), "东 東 东风 東風 トン"),
    (Token::Tile(SOUTH), "南 南风 南風 ナン"),
    (Token::Tile(WEST), "西 西风 西風 シャー シャ"),
    (Token::Tile(NORTH), "北 北风 北風 ペー ペイ"),
    (Token::Tile(WHITE), "白 白板 ハク"),
    (Token::Tile(GREEN), "发 發 発 发财 發財 绿发 綠發 緑発 緑發 青发 青發 ハツ"),
    (Token::Tile(RED), "中 红中 紅中 チュン"),
    (Token::Tile(ONE_BAMBOO), "幺鸡 幺雞 么鸡 么雞"),
    (Token::Red, "赤 红 紅 アカ"),
    (Token::Wildcard, "百搭 癞子 癩子 赖子 賴子"),
];

/// Tokens with their columns, counted in characters from 1.
#[derive(Clone)]
pub struct Lexer<'a> {
    rest: Chars<'a>,
    column: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Lexer { rest: text.chars(), column: 1 }
    }

    /// The longest word that the text starts with, and its length.
    fn word(&self) -> Option<(Token, usize)> {
        let spellings =
            WORDS.iter().flat_map(|&(token, words)| words.split(' ').map(move |word| (token, word)));
        let matching = spellings.filter(|(_, word)| {
            let mut text = self.rest.clone().map(fold);
            word.chars().all(|letter| text.next() == Some(letter))
        });
        matching.map(|(token, word)| (token, word.chars().count())).max_by_key(|&(_, length)| length)
    }
}

impl Iterator for Lexer<'_> {
    type Item = (u32, Token);

    fn next(&mut self) -> Option<(u32, Token)> {
        let first = self.rest.clone().next()?;
        let (token, length) = match symbol(fold(first)) {
            Some(token) => (token, 1),
            None => self.word().unwrap_or((Token::Unknown(first), 1)),
        };
        let column = self.column;
        self.rest.nth(length - 1);
        self.column += length as u32;
        Some((column, token))
    }
}

/// Maps full-width characters to ASCII, and hiragana to katakana.
fn fold(typed: char) -> char {
    let shifted = match typed {
        '！'..='～' => u32::from(typed) - (u32::from('！') - u32::from('!')),
        'ぁ'..='ゖ' => u32::from(typed) + (u32::from('ァ') - u32::from('ぁ')),
        _ => return typed,
    };
    char::from_u32(shifted).unwrap_or(typed)
}

fn symbol(typed: char) -> Option<Token> {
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
        'r' | 'R' => Token::Red,
        '*' | '🀪' => Token::Wildcard,
        '[' | '(' | '【' | '「' => Token::Open(typed),
        ']' => Token::Close('['),
        ')' => Token::Close('('),
        '】' => Token::Close('【'),
        '」' => Token::Close('「'),
        '🀀'..='🀡' => Token::Tile(Tile::all().find(|tile| tile.unicode() == typed)?),
        '🀢'..='🀩' | '花' | '春' | '夏' | '秋' | '冬' | '梅' | '兰' | '蘭' | '竹' | '菊' => {
            Token::Refused("flowers are set aside, not part of a hand")
        }
        '🀫' => Token::Refused("a face-down tile could be any kind: name it"),
        char::REPLACEMENT_CHARACTER => Token::Refused("bytes that are not text: save it as UTF-8 or UTF-16"),
        ',' | '、' | '､' | '·' | '・' | '･' => Token::Space,
        // Variation selectors, zero-width spaces and direction marks come along with pasted text.
        '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => Token::Space,
        ';' | '+' | '-' | '_' | '|' | '/' | '.' | '。' | '"' | '\'' | '“' | '”' | '‘' | '’' => {
            Token::Divider
        }
        _ if typed.is_whitespace() => Token::Space,
        _ => return None,
    })
}
