//! Chinese and Japanese words, with the index that finds them by their first letter, and the honours in English.

use super::token::{Call, EAST, GREEN, MAN, NORTH, PIN, RED, SOU, SOUTH, Token, WEST, WHITE, fold};
use crate::tiles::{Cause, Tile};

/// Hiragana reads as katakana.
const WORDS: &[(Token, &[&str])] = &[
    (Token::Numeral(1), &["一", "壹", "壱", "幺"]),
    (Token::Numeral(2), &["二", "贰", "貳", "弐", "两", "兩"]),
    (Token::Numeral(3), &["三", "叁", "參", "参"]),
    (Token::Numeral(4), &["四", "肆"]),
    (Token::Numeral(5), &["五", "伍"]),
    (Token::Numeral(6), &["六", "陆", "陸"]),
    (Token::Numeral(7), &["七", "柒"]),
    (Token::Numeral(8), &["八", "捌"]),
    (Token::Numeral(9), &["九", "玖"]),
    (Token::Kana(1), &["イー", "イイ", "イッ", "イチ"]),
    (Token::Kana(2), &["リャン", "ニ"]),
    (Token::Kana(3), &["サン", "サブ"]),
    (Token::Kana(4), &["スー", "スウ", "スッ", "ヨン"]),
    (Token::Kana(5), &["ウー", "ウウ", "ウッ", "ゴ"]),
    (Token::Kana(6), &["ロー", "ロウ", "リュー", "リュウ", "ロッ", "ロク"]),
    (Token::Kana(7), &["チッ", "ナナ"]),
    (Token::Kana(8), &["パー", "パア", "パッ", "ハチ", "ハッ"]),
    (Token::Kana(9), &["キュー", "キュウ", "チュー", "チュウ"]),
    (Token::Chi, &["チー", "チイ", "チィ"]),
    (MAN, &["万", "萬", "万子", "萬子", "マン", "ワン", "マンズ", "ワンズ"]),
    (PIN, &["筒", "饼", "餅", "筒子", "饼子", "餅子", "ピン", "ピンズ"]),
    (SOU, &["条", "條", "索", "条子", "條子", "索子", "ソー", "ソウ", "ゾー", "ゾウ", "ソーズ", "ソウズ"]),
    (Token::Group(3), &["字", "字牌"]),
    (Token::Tile(EAST), &["东", "東", "东风", "東風", "トン"]),
    (Token::Tile(SOUTH), &["南", "南风", "南風", "ナン"]),
    (Token::Tile(WEST), &["西", "西风", "西風", "シャー", "シャア", "シャ"]),
    (Token::Tile(NORTH), &["北", "北风", "北風", "ペー", "ペイ", "ペエ"]),
    (Token::Tile(WHITE), &["白", "白板", "ハク"]),
    (
        Token::Tile(GREEN),
        &["发", "發", "発", "发财", "發財", "绿发", "綠發", "緑発", "緑發", "青发", "青發", "ハツ"],
    ),
    (Token::Tile(RED), &["中", "红中", "紅中", "チュン"]),
    (Token::Tile(Tile(18)), &["幺鸡", "幺雞", "么鸡", "么雞"]),
    (Token::Red, &["赤", "红", "紅", "アカ"]),
    (
        Token::Wildcard,
        &["百搭", "癞子", "癩子", "赖子", "賴子", "鬼", "鬼牌", "混", "混儿", "混兒", "混子", "财神", "財神"],
    ),
    (Token::Call(Call::Run), &["吃", "吃牌", "喫"]),
    (Token::Call(Call::Triplet), &["碰", "碰牌", "ポン"]),
    (Token::Call(Call::Quad), &["杠", "槓", "杠牌", "槓牌", "カン"]),
    (
        Token::Call(Call::Quad),
        &["明杠", "明槓", "大明杠", "大明槓", "小明杠", "小明槓", "ミンカン", "ダイミンカン"],
    ),
    (Token::Call(Call::Quad), &["加杠", "加槓", "补杠", "補槓", "カカン", "ショウミンカン"]),
    (Token::Call(Call::ConcealedQuad), &["暗杠", "暗槓", "アンカン"]),
];

/// The longest word that `text` starts with, and its length in characters.
pub fn longest(text: &str) -> Option<(Token, usize)> {
    let mut first = [0; 4];
    let first = key(fold(text.chars().next()?).encode_utf8(&mut first));
    let entries = INDEX[INDEX.partition_point(|entry| entry.0 < first)..].iter();
    let matches = entries.take_while(|entry| entry.0 == first).filter_map(|&(_, row, spelling)| {
        let (token, word) = (WORDS[usize::from(row)].0, WORDS[usize::from(row)].1[usize::from(spelling)]);
        let mut rest = text.chars().map(fold);
        // In 发财神, the 财 belongs to the wildcard.
        let is_there = word.chars().all(|letter| rest.next() == Some(letter)) && rest.next() != Some('神');
        is_there.then(|| (token, word.chars().count()))
    });
    matches.max_by_key(|&(_, length)| length)
}

/// Each name, and the noun that may follow it.
const ENGLISH: [(&str, &str, Tile); 7] = [
    ("east", "wind", EAST),
    ("south", "wind", SOUTH),
    ("west", "wind", WEST),
    ("north", "wind", NORTH),
    ("white", "dragon", WHITE),
    ("green", "dragon", GREEN),
    ("red", "dragon", RED),
];

/// The honour whose English name `text` starts with, and the length of that in characters.
pub fn english(text: &str) -> Option<(Token, usize)> {
    let letters = text.chars().map(|typed| fold(typed).to_ascii_lowercase());
    let has = |at: usize, word: &str| letters.clone().skip(at).take(word.len()).eq(word.chars());
    let (name, noun, tile) = ENGLISH.into_iter().find(|&(name, ..)| has(0, name))?;
    let end =
        name.len() + usize::from(letters.clone().nth(name.len()).is_some_and(|next| " -_".contains(next)));
    Some(match () {
        () if has(end, noun) => (Token::Tile(tile), end + noun.len()),
        () if tile == RED && has(end, "5") => (Token::Refused(Cause::DragonOrRedFive), end),
        () => (Token::Tile(tile), name.len()),
    })
}

/// The first letter, which takes three bytes in every word.
const fn key(word: &str) -> u32 {
    match *word.as_bytes() {
        [a, b, c, ..] => u32::from_be_bytes([0, a, b, c]),
        _ => 0,
    }
}

const SPELLINGS: usize = {
    let (mut row, mut spellings) = (0, 0);
    while row < WORDS.len() {
        (row, spellings) = (row + 1, spellings + WORDS[row].1.len());
    }
    spellings
};

/// The key, row and place of each spelling, sorted by key.
static INDEX: [(u32, u8, u8); SPELLINGS] = {
    let (mut index, mut filled, mut row, mut spelling) = ([(0, 0, 0); SPELLINGS], 0, 0, 0);
    while filled < SPELLINGS {
        let (entry, mut at) = ((key(WORDS[row].1[spelling]), row as u8, spelling as u8), filled);
        while at > 0 && index[at - 1].0 > entry.0 {
            index[at] = index[at - 1];
            at -= 1;
        }
        index[at] = entry;
        filled += 1;
        (row, spelling) = if spelling + 1 < WORDS[row].1.len() { (row, spelling + 1) } else { (row + 1, 0) };
    }
    index
};
