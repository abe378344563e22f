//! Regional games as rule files: what may be called, and whole deals played by four seats.

#![cfg(feature = "generator")]

use crate::reference::*;
use hupai::{
    Deal, ErrorKind, Hand, HiddenHand, Rules, Suit, Tile, TileSet, generator::RuleFile, parse_melds,
};
use rand::seq::SliceRandom;

fn rules(name: &str) -> Rules {
    example(name).compile().unwrap()
}

fn written(head: &str, form: &str) -> Rules {
    format!("name = 'x'\n{head}\n[[form]]\nname = 'x'\n{form}")
        .parse::<RuleFile>()
        .unwrap()
        .compile()
        .unwrap()
}

fn offered(rules: Rules, hand: &str, tile: &str) -> Vec<String> {
    let (hand, tile) = (Hand::parse(rules, hand).unwrap(), tile.parse().unwrap());
    let calls = hand.calls(tile, &hand.wall(&NONE).unwrap()).unwrap();
    calls
        .iter()
        .map(|call| format!("{} {} {}", call.meld, call.shanten, call.forbidden).trim().into())
        .collect()
}

fn wins(rules: Rules, hand: &str) -> bool {
    Hand::parse(rules, hand).unwrap().is_win()
}

#[test]
fn only_what_the_file_allows_is_called() {
    let (nanchang, hongzhong, kawuxing) = (rules("honour-runs"), rules("hongzhong"), rules("kawuxing"));
    assert_eq!(offered(nanchang, "234m6789p4599s12z", "4z"), ["124z 0"]);
    assert_eq!(offered(nanchang, "1m123z", "4z"), ["124z 0", "134z 0", "234z 0"]);
    assert!(wins(nanchang, "234m678p34599s[124z]"));
    assert_eq!([offered(hongzhong, "1334m", "3m").len(), offered(hongzhong, "19m77z", "7z").len()], [1, 0]);
    assert_eq!(Hand::parse(kawuxing, "456p789p11s55z[123s]").unwrap_err().kind(), ErrorKind::IllegalMove);
    assert_eq!(Hand::parse(kawuxing, "11s[567z]").unwrap_err().kind(), ErrorKind::Notation);

    let groups = "['meld', '891a', '912a']";
    let wrapping =
        written(&format!("calls = {groups}"), "parts = [{ of = ['meld', '912m'] }, { of = 'pair' }]");
    assert!(wins(wrapping, "11z[912m]") && offered(wrapping, "12m15z", "9m") == ["129m 0"]);
    let closed = written("calls = []", "parts = [{ of = 'meld' }, { of = 'pair' }]");
    assert!(offered(closed, "1112m", "1m").is_empty() && wins(closed, "22m{1111m}"));
}

#[test]
fn melds_among_singles_and_in_concealed_forms() {
    assert!(wins(rules("changsha"), "2258m225p2558s[888p]"));
    let concealed = written("", "concealed = true\nparts = [{ count = 4, of = 'triplet' }, { of = 'pair' }]");
    assert!(wins(concealed, "111m222p333s11z{4444s}"));
    assert!(
        ["[4444s]", ""].iter().all(|meld| Hand::parse(concealed, &format!("111m222p333s11z{meld}")).is_err())
    );
}

#[test]
fn a_file_gives_its_switches() {
    let (hongzhong, sichuan) = (rules("hongzhong"), rules("sichuan-hongzhong"));
    assert_eq!(hongzhong.to_string(), "hongzhong (wild 7z, fifth copy)");
    assert!(wins(hongzhong, "1111m7z") && !wins(hongzhong.without_fifth_copy(), "1111m7z"));
    assert!(wins(sichuan, "123m45p11p7z") && !wins(sichuan, "123m45p11s7z"));
    assert!(!wins(sichuan.with_void(Suit::Man).unwrap(), "123m45p11p7z"));
    for rules in [hongzhong.without_fifth_copy(), sichuan] {
        let deal = Deal::new(rules).held(&tiles("123456m")).unwrap();
        assert_eq!(deal.distribution(|_| true).unwrap().at(-1), deal.wins().total());
        assert!(Hand::parse(rules, "123456m2357p119s").unwrap().odds(&NONE, |_| true).is_ok());
    }
}

#[test]
fn a_split_has_the_groups_of_its_form() {
    let groups = |rules: Rules, hand: &str| -> Vec<String> {
        let split = Hand::parse(rules, hand).unwrap().splits().next().unwrap();
        split.groups().map(|tiles| tiles.iter().map(Tile::to_string).collect()).collect()
    };
    let twins = written("", "parts = [{ of = '445566p' }, { of = 'pair' }, { of = '112233m' }]");
    assert_eq!(groups(twins, "112233m445566p11z"), ["4p4p5p5p6p6p", "1z1z", "1m1m2m2m3m3m"]);
    assert_eq!(groups(rules("changsha"), "22255888m22p2558s").len(), 14);
    let apart = written("", "parts = [{ of = 'single' }, { of = 'run' }, { of = 'single' }]");
    assert_eq!(groups(apart, "123m12z"), ["1z", "1m2m3m", "2z"]);
}

#[test]
fn quads_on_its_own_turn() {
    let quads = |text: &str| -> Vec<String> {
        let hand = Hand::parse(Rules::RIICHI, text).unwrap();
        let quads = hand.quads(&hand.wall(&NONE).unwrap());
        quads.map(|it| format!("{:?} {} {} {}", it.meld, it.shanten, it.useful, it.live)).collect()
    };
    assert_eq!(quads("123999m77778p456s"), ["{7777p} 0 8p 3"]);
    assert_eq!(quads("11112m55p5z[555z]"), ["{1111m} 1 234m5p 13", "[5555z] 0 3m 4"]);
    assert!(quads("1111m").is_empty() && quads("111m22z[123m]").is_empty());
}

#[test]
fn called_melds_limit_a_hidden_hand() {
    let waits = |rules: Rules, melds: &str| {
        HiddenHand::new(rules).called(&parse_melds(rules, melds).unwrap().collect::<Vec<_>>())?.waits()
    };
    let waited =
        |waits: &hupai::Waits| Tile::all().filter(|&tile| waits.deals(tile) > 0).collect::<TileSet>();
    let flush = waits(rules("flush"), "[123p][777p][555z]").unwrap();
    assert_eq!((flush.ready_deals(), flush.deals("5p".parse().unwrap())), (24_682, 3094));
    assert_eq!(waited(&flush).to_string(), "123456789p1234567z");
    assert_eq!(waited(&waits(Rules::SICHUAN, "[1111m][999s]").unwrap()).to_string(), "123456789m123456789s");
    assert_eq!(waits(rules("flush"), "[123p][123s]").unwrap_err().kind(), ErrorKind::NoHand);
}

/// Each seat takes some move at random out of those that it is offered. Gives how many melds were made.
fn play(rules: Rules, dealer: &mut Dealer) -> usize {
    let mut stock: Vec<Tile> = rules.kinds().iter().flat_map(|tile| [tile; 4]).collect();
    stock.shuffle(&mut dealer.0);
    let mut hands = [(); 4].map(|()| Hand::from_tiles(rules, stock.drain(..rules.win_size() - 1)).unwrap());
    let mut turn = 0;
    loop {
        let hand = &mut hands[turn % 4];
        if hand.size() % 3 == 1 {
            let Some(tile) = stock.pop() else { break };
            hand.draw(tile).unwrap();
        }
        assert_eq!(Hand::parse(rules, &hand.to_string()), Ok(*hand));
        let wall = hand.wall(&NONE).unwrap();
        if let Some(quad) = hand.quads(&wall).next() {
            let make = if quad.meld.is_concealed() { Hand::declare_quad } else { Hand::add_to_triplet };
            make(hand, quad.meld.first()).unwrap();
            assert_eq!(hand.shanten_and_useful(), (quad.shanten, quad.useful));
            continue;
        }
        let Some(discard) = hand.discards(&wall).next() else { break };
        hand.discard(discard.tile).unwrap();
        turn += 1;
        for seat in [turn, turn + 1, turn + 2] {
            let hand = &mut hands[seat % 4];
            let calls = hand.calls(discard.tile, &hand.wall(&NONE).unwrap()).unwrap();
            if let Some(call) = calls.iter().nth(dealer.below(3)) {
                hand.call(call.meld, discard.tile).unwrap();
                assert_eq!(hand.shanten().max(0), call.shanten);
                turn = seat;
                break;
            }
        }
    }
    hands.iter().map(|hand| hand.melds().len()).sum()
}

#[test]
fn four_seats_play_whole_deals_under_each_file() {
    let mut dealer = Dealer::new(1);
    for entry in std::fs::read_dir("examples/rules").unwrap() {
        let file = RuleFile::from_bytes(&std::fs::read(entry.unwrap().path()).unwrap()).unwrap();
        let rules = file.only(&[hupai::generator::Need::Distance]).compile().unwrap();
        let melds: usize = (0..10).map(|_| play(rules, &mut dealer)).sum();
        assert!(melds > 0, "{rules}");
    }
}

#[test]
fn changsha_takes_any_pair_once_four_melds_are_called() {
    assert!(wins(rules("changsha"), "11s[123m][456p][789s][333p]"));
    for hand in ["11s[123m][456p][789s]", "11s333p[123m][456p][789s]", "11s[123m][456p][789s]{3333p}"] {
        assert!(!wins(rules("changsha"), hand), "{hand}");
    }
    let forms = Hand::parse(rules("changsha"), "11s[123m][456p][789s][3333p]").unwrap().forms();
    assert_eq!(forms.map(|form| form.to_string()).collect::<Vec<_>>(), ["all-called"]);
}

#[test]
fn a_void_suit_holds_for_unnamed_melds_and_must_leave_a_win() {
    let file = |text: &str| text.parse::<hupai::generator::RuleFile>().unwrap().compile().unwrap();
    let bamboo =
        file("name = 'x'\nvoid = true\nform = [{ name = 'x', from = '1-9s', parts = [{ of = 'pair' }] }]");
    assert_eq!(bamboo.with_void(Suit::Sou).unwrap_err().kind(), ErrorKind::NoHand);
    assert!(wins(bamboo.with_void(Suit::Man).unwrap(), "11s"));

    let run =
        file("name = 'x'\nvoid = true\nform = [{ name = 'x', parts = [{ of = '123m' }, { of = 'pair' }] }]");
    assert!(
        run.with_void(Suit::Man).is_err()
            && wins(run, "55p")
            && !wins(run.with_void(Suit::Pin).unwrap(), "55p")
    );
    let parts = "[{ of = '123m' }, { of = '123p' }, { of = 'pair' }]";
    let two = file(&format!("name = 'x'\nvoid = true\nform = [{{ name = 'x', parts = {parts} }}]"));
    assert!(wins(two, "55p") && !wins(two, "55s"));
}

#[test]
fn a_game_says_which_discards_and_calls_it_allows() {
    let calls = |rules, hand: &str, tile: &str| {
        let hand = Hand::parse(rules, hand).unwrap();
        hand.calls(tile.parse().unwrap(), &hand.wall(&NONE).unwrap()).unwrap()
    };
    let after_the_run = |rules| {
        let run = calls(rules, "345m78p123s11177z", "5m").iter().find(|call| call.meld.is_run()).unwrap();
        (run.shanten, run.discard.unwrap().tile.to_string() == "5m", run.forbidden.to_string())
    };
    assert_eq!(
        [Rules::RIICHI, Rules::BASIC].map(after_the_run),
        [(1, false, "5m".into()), (0, true, String::new())]
    );

    let wait = calls(Rules::RIICHI, "123m456p789s1122z", "2z");
    assert_eq!((wait.wins, wait.iter().next().unwrap().shanten), (true, 0));

    // The run would leave only tiles that may not be discarded.
    assert_eq!([Rules::RIICHI, Rules::MCR].map(|rules| calls(rules, "1234m", "1m").iter().count()), [0, 1]);
    assert!(
        Hand::parse(Rules::RIICHI, "1234m")
            .unwrap()
            .call("123m".parse().unwrap(), "1m".parse().unwrap())
            .is_err()
    );
    assert!(!written("swap_calls = false", "parts = [{ of = 'pair' }]").allows_swap_calls());

    let wild = Rules::BASIC.with_wild("7p".parse().unwrap()).unwrap();
    assert!(!calls(wild, "123m456p789s1113z", "7p").wins && calls(wild, "123m56p789s11133z", "7p").wins);
    let is_furiten = |hand| Hand::parse(wild, hand).unwrap().is_furiten("7p".parse().unwrap());
    assert_eq!(["123m456p789s1113z", "123m56p789s11133z"].map(is_furiten), [false, true]);

    for (rules, hand) in [(Rules::SANMA, "11s[123p]"), (Rules::SICHUAN, "123456m11234s[789s]")] {
        assert_eq!(Hand::parse(rules, hand).unwrap_err().kind(), ErrorKind::IllegalMove);
    }
}
