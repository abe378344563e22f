//! Hands as people type them.

use crate::reference::*;
use hupai::{
    ErrorKind, Form, Hand, MAX_TEXT_BYTES, Meld, Rules, Suit, Tile, TileSet, parse_seen, parse_tiles,
};

#[test]
fn botzone_and_english_mistakes_name_their_cause() {
    let cases = [
        ("W1 F5", 5, "no such tile"),
        ("W0 W1", 2, "no such tile"),
        ("W1 H3", 5, "flowers"),
        ("W1 2", 4, "no letter"),
        ("1m red 5p", 4, "red five"),
    ];
    for (text, column, cause) in cases {
        let error = Hand::parse(Rules::BASIC, text).unwrap_err();
        assert!(error.column() == Some(column) && error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn spellings_give_the_same_hand() {
    let cases = [
        ("123m456p789s11122z", "123m456p789s11122z"),
        ("11122z 789s, 456p 321m", "123m456p789s11122z"),
        ("1m2m3m4p5p6p7s8s9s1z1z1z2z2z", "123m456p789s11122z"),
        ("123M456P789S11122Z", "123m456p789s11122z"),
        ("123m406p789s11122z", "123m456p789s11122z"),
        ("123m456p789sEEESS", "123m456p789s11122z"),
        ("1m 2m 3m 4p 5pr 6p 7s 8s 9s P P P C C", "123m456p789s55577z"),
        ("１２３ｍ　４５６ｐ　７８９ｓ　１１１２２ｚ", "123m456p789s11122z"),
        ("123m456p789s白白白發發", "123m456p789s55566z"),
        ("123万456筒789条东东东中中", "123m456p789s11177z"),
        ("一二三萬、四五六餅、七八九索、東東東発発", "123m456p789s11166z"),
        ("🀇🀈🀉🀜🀝🀞🀖🀗🀘🀄\u{fe0f}🀄\u{fe0f}🀄\u{fe0f}🀆🀆", "123m456p789s55777z"),
        ("456p789s22z [123m] [1111z]", "456p789s22z[123m][1111z]"),
        ("456p789s22z(123m)(EEE)", "456p789s22z[123m][111z]"),
        ("\u{feff}\t１２３Ｍ ＥＥ\r\n", "123m11z"),
        ("eee ww", "11133z"),
        ("W2 W3 J1 J1", "23m77z"),
        ("B1B2B3 T9,T9 [F4 F4 F4] [J3J3J3]", "123p99s[444z][555z]"),
        ("['W1', 'F1', 'F2', 'F3', 'J2']", "1m1236z"),
        ("ｗ１ t2 *  b5", "1m5p2s*"),
        ("['p7', 'p8', 'north', 'north']", "78p44z"),
        ("P7 P8 East EAST", "78p11z"),
        ("123ssouth west white, green-dragon red dragon 5p north wind", "5p123s234567z"),
        ("['red', '5p']", "5p7z"),
        ("123S SS", "123s22z"),
        ("123PPP", "123p55z"),
        ("34r5m 5pr0p", "345m55p"),
        ("三万四万赤五万 红中红中", "345m77z"),
        ("壹贰叁條 東風東風", "123s11z"),
        ("幺鸡 二条 三条 白板 白板", "123s55z"),
        ("いーぴん リャンピン サンピン ハツ はつ", "123p66z"),
        ("１２ｓ＊ 发财发财（北北北）【789饼】", "12s66z*[444z][789p]"),
        ("1, 2, 3 m | 4 4 p", "123m44p"),
        ("[312m] 🀪 1z", "1z*[123m]"),
        ("11z[0555p]", "11z[5555p]"),
        ("11z{1111m}", "11z{1111m}"),
        ("22z 暗杠东东东东", "22z{1111z}"),
        ("m123p456s789z11122", "123m456p789s11122z"),
        ("m1 m2 m3 p4 p0 p6 z7 z7", "123m456p77z"),
        ("m34p99s123,p4-56,z111=", "34m99p123s[456p][111z]"),
        ("m34p99,s1111,z777+7", "34m99p{1111s}[7777z]"),
        ("2,1,1,1,0,0,0,0,0, 0,0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0,0, 0,0,0,0,0,0,3", "11234m777z"),
        (
            "[0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0]",
            "123p99s",
        ),
        ("211100000 000000000 000000000 0000003", "11234m777z"),
        ("[234p,1][CCC,2]5566778m", "5566778m[234p][777z]"),
        (r#"["2m","3m","4m","9p","9p"]"#, "234m99p"),
        ("['7s', '8s', '9s', 'N', 'N']", "789s44z"),
        (" ( 'S', 'S', '5pr', '*' )\n", "5p22z*"),
        (r#"["1z", "1z", ["2p", "3p", "4p"]]"#, "11z[234p]"),
        (r#"["1m","2m","3m"] 11z ["4p","5p","6p"]"#, "11z[123m][456p]"),
        ("[234p2]567m789s11122p", "567m11122p789s[234p]"),
        ("[PPP2][SSSS5]EE", "11z[555z][2222z]"),
        ("[234p,1]567m789s11122p|SW0000", "567m11122p789s[234p]"),
        ("[CCC3]11m|EE1010|cbah ", "11m[777z]"),
        ("11m|NN0001|8", "11m"),
        ("11m|SW", "11m23z"),
        ("34筒77条混", "34p77s*"),
        ("34筒鬼财神東", "34p1z**"),
        ("234m55z89s456p チー567m", "234m456p89s55z[567m]"),
        ("234m55z89s456p 碰东东东", "234m456p89s55z[111z]"),
        ("55z 吃三四五万 ポン222p カン9999s", "55z[345m][222p][9999s]"),
        ("リュウピン リュウピン", "66p"),
        ("チュウワン チュウワン", "99m"),
        ("チーピン チーソー", "7p7s"),
    ];
    for (typed, meant) in cases {
        assert_eq!(
            Hand::parse(Rules::BASIC, typed).map(|hand| hand.to_string()),
            Ok(meant.into()),
            "{typed}"
        );
    }
}

#[test]
fn errors_name_the_cause_and_the_place() {
    let cases = [
        ("123m456p789s11122", Some(13), "digits with no suit"),
        ("123m456p789s11188z", Some(16), "there is no 8z"),
        ("123m456p789s11100z", Some(16), "there is no 0z"),
        ("11111m456p789s122z", Some(5), "five copies of 1m"),
        ("456p789s11m[111m][222z]", Some(15), "five copies of 1m"),
        ("123m456p789s111222z", None, "15 tiles"),
        ("123m456p789s111222z", None, "write a quad as [1111m]"),
        ("123m456p789s111z", None, "12 tiles"),
        ("456p789s11122z[124m]", Some(15), "not a meld"),
        ("456p789s11122z[123m", Some(15), "unclosed bracket"),
        ("1,1,1,0,0,0,2", Some(1), "a list of 7 counts where 34 are needed"),
        ("234789p123s22z55rs", Some(17), "r among digits may be a red five of its own, or mark one"),
        ("四五六123p789s南南北北北", Some(4), "numerals and digits in one run"),
        ("55z 碰123m", Some(5), "a call word goes before all the tiles of its meld"),
        ("55z{111m}", Some(4), "braces hold a concealed quad"),
        ("①②③456s789m11122z", Some(1), "unknown character"),
        ("123m456p789s1112z🀢", Some(18), "flowers are set aside"),
        ("", None, "0 tiles"),
        ("11m[123z]", Some(4), "not a meld"),
        ("11m[89m1p]", Some(4), "not a meld"),
        ("11m[]", Some(4), "not a meld"),
        ("11m[123p)", Some(9), "matches no opening"),
        ("11m[12p*]", Some(8), "wildcard cannot be in a called meld"),
        ("['1m', '8z']", Some(9), "there is no 8z"),
        ("11m[23p4]", Some(8), "digits with no suit"),
        ("11m|SW0020", Some(7), "digits with no suit"),
        ("1-4m", Some(1), "digits with no suit"),
        ("123 SS", Some(5), "suit of the digits or an honour"),
        ("123w11z", Some(1), "digits with no suit"),
        ("r44m", Some(1), "red mark"),
        ("55zr", Some(4), "red mark"),
        ("1m🀫", Some(3), "face-down"),
        ("1m\u{1b}[2J", Some(3), "'\\u{1b}'"),
        ("123m456p789s11122z[123p]", None, "14 tiles and 1 called meld"),
    ];
    for (typed, column, cause) in cases {
        let error = Hand::parse(Rules::BASIC, typed).expect_err(typed);
        assert!(error.column() == column && error.to_string().contains(cause), "{typed}: {error}");
    }
}

#[test]
fn loose_tiles_take_the_same_spellings() {
    assert_eq!(parse_tiles(Rules::BASIC, "一万 🀄 ０Ｐ E"), Ok(counted([0, 33, 13, 27])));
    assert_eq!(parse_seen(Rules::BASIC, "9m [EEE]"), Ok(counted([8, 27, 27, 27])));
    assert!(parse_tiles(Rules::BASIC, "[111z]").is_err() && parse_seen(Rules::BASIC, "*").is_err());
    assert!("".parse::<Tile>().is_err() && "11m".parse::<Tile>().is_err());
}

#[test]
fn the_limit_on_length_is_exact() {
    let longest = format!("{:<MAX_TEXT_BYTES$}", "11m");
    assert!(Hand::parse(Rules::BASIC, &longest).is_ok());
    assert!(Hand::parse(Rules::BASIC, &(longest + " ")).unwrap_err().to_string().contains("4096 bytes"));
    for piece in ["*", "1", "[", "[123m]", "E"] {
        assert!(Hand::parse(Rules::BASIC, &piece.repeat(MAX_TEXT_BYTES / piece.len())).is_err());
    }
}

#[test]
fn printing_then_parsing_gives_the_same_hand() {
    let mut dealer = Dealer::new(1);
    for rules in every_rules() {
        for _ in 0..300 {
            let hand = dealer.any_hand(rules, 14);
            assert_eq!(Hand::parse(rules, &hand.to_string()), Ok(hand));
            assert_eq!(
                parse_tiles(rules, &hand.tiles().map(Tile::unicode).collect::<String>()),
                Ok(hand.counts())
            );
            assert_eq!(
                parse_tiles(rules, &hand.tiles().map(Tile::chinese).collect::<String>()),
                Ok(hand.counts())
            );
        }
    }
}

#[test]
fn no_text_panics_the_parser() {
    let letters: Vec<char> =
        "0112345589mmppszSPEr*[]() ,-一五万筒东红中赤５ｍ🀇🀄🀢\u{fe0f}イー\0{}+=碰チ".chars().collect();
    let (mut dealer, mut accepted) = (Dealer::new(2), 0);
    for case in 0..50_000 {
        let letter = |dealer: &mut Dealer| match dealer.below(40) {
            0 => char::from_u32(dealer.below(0x2_0000) as u32).unwrap_or('?'),
            _ => letters[dealer.below(letters.len())],
        };
        let text: String = (0..case % 12).map(|_| letter(&mut dealer)).collect();
        match Hand::parse(Rules::MCR, &text) {
            Ok(hand) => {
                assert_eq!(Hand::parse(Rules::MCR, &hand.to_string()), Ok(hand), "{text}");
                accepted += 1;
            }
            Err(error) => {
                assert!(error.column().is_none_or(|at| (1..=case % 12).contains(&at)), "{text}: {error}")
            }
        }
    }
    assert!(accepted > 300);
}

#[test]
fn display_honours_width() {
    let (hand, tile) = (Hand::parse(Rules::RIICHI, "11m").unwrap(), "5p".parse::<Tile>().unwrap());
    assert_eq!(
        format!("{tile:>4}|{hand:<5}|{:^8}|{:*>5}", Rules::RIICHI, hand.spare() | "12z".parse().unwrap()),
        "  5p|11m  | riichi |**12z"
    );
}

#[test]
fn other_values_from_text_and_numbers() {
    let set = |text: &str| text.parse::<TileSet>().unwrap();
    assert_eq!(
        [set("123m") & set("34m"), set("1m") | set("E"), set("123m") - set("2m")],
        ["3m", "1m1z", "13m"].map(set)
    );
    assert_eq!((!set("1m"), TileSet::from_bits(u64::MAX).len()), (Tile::all().skip(1).collect(), 34));
    assert_eq!(Tile::all().filter(|tile| tile.is_terminal()).collect::<TileSet>(), set("19m19p19s"));
    assert_eq!(Tile::all().filter(|tile| tile.is_honour()).collect::<TileSet>(), set("1234567z"));
    assert_eq!([0, 3, 4, 135, 136].map(Tile::from_id), [0, 0, 1, 33, 34].map(Tile::new));
    assert_eq!("543m".parse().ok(), Meld::run(Tile::new(2).unwrap()));
    assert!("{EEEE}".parse::<Meld>().unwrap().is_concealed() && "124m".parse::<Meld>().is_err());
    assert_eq!(
        ["m", "Pin", "条"].map(|text| text.parse::<Suit>().unwrap()),
        [Suit::Man, Suit::Pin, Suit::Sou]
    );
    assert_eq!("Seven_Pairs".parse(), Ok(Form::SevenPairs));
    assert_eq!("other".parse::<Form>().unwrap_err().kind(), ErrorKind::Rules);
    assert_eq!(Hand::from_tiles(Rules::BASIC, set("123m5z")), Hand::parse(Rules::BASIC, "123m5z"));
    assert_eq!(
        Hand::from_tiles(Rules::BASIC, [Tile::new(0).unwrap(); 300]).unwrap_err().kind(),
        ErrorKind::TooManyCopies
    );
}
