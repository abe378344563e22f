//! Whole games with calls, in which each hand is held to one built afresh and to the slow reference.

use crate::reference::*;
use hupai::{Counts, ErrorKind, Hand, Meld, Rules, Tile, TileSet, Wall};
use rand::seq::SliceRandom;

/// A hand, and the same one kept as plain counts and melds.
struct Seat {
    hand: Hand,
    counts: Counts,
    melds: Vec<Meld>,
}

impl Seat {
    fn check(&self) {
        let hand = &self.hand;
        assert_eq!(Ok(*hand), Hand::from_parts(hand.rules(), &self.counts, &self.melds, 0));
        assert_eq!(Ok(*hand), Hand::parse(hand.rules(), &hand.to_string()));
        if hand.shanten() < 3 {
            let nearest = Position::of(hand).nearest();
            assert_eq!(
                (hand.shanten_and_useful(), hand.spare().bits()),
                ((nearest.missing as i8 - 1, TileSet::from_bits(nearest.more)), nearest.fewer),
                "{hand:?}"
            );
        }
    }

    fn meld(&mut self, meld: Meld) {
        self.counts = minus(&self.counts, &counted(meld.tiles().map(Tile::kind)));
        self.melds.push(meld);
    }

    /// Declares a quad or adds to a triplet, if it can.
    fn quad(&mut self) -> bool {
        for tile in Tile::all() {
            if self.hand.declare_quad(tile).is_ok() {
                self.meld(Meld::concealed_quad(tile));
            } else if self.hand.add_to_triplet(tile).is_ok() {
                self.counts[tile.kind()] -= 1;
                *self.melds.iter_mut().find(|meld| **meld == Meld::triplet(tile)).unwrap() = Meld::quad(tile);
            } else {
                continue;
            }
            return true;
        }
        false
    }

    /// The melds that it can call, each checked against the hand that it would leave.
    fn calls(&self, tile: Tile, wall: &Wall) -> Vec<Meld> {
        let (hand, rules, all) = (&self.hand, self.hand.rules(), plus(&self.counts, &counted([tile.kind()])));
        let calls = hand.calls(tile, wall).unwrap();
        assert_eq!(calls.wins, Position { held: all, ..Position::of(hand) }.holds_a_win(), "{hand:?} {tile}");
        let runs =
            Tile::all().filter_map(Meld::run).filter(|_| !["sanma", "sichuan"].contains(&rules.name()));
        let after = |meld: Meld| {
            let tiles = counted(meld.tiles().map(Tile::kind));
            let fits = tiles[tile.kind()] > 0 && (0..34).all(|kind| tiles[kind] <= all[kind]);
            Hand::from_parts(
                rules,
                &fits.then(|| minus(&all, &tiles))?,
                &[&self.melds[..], &[meld]].concat(),
                0,
            )
            .ok()
        };
        let forbidden = |meld: Meld, after: &Hand| -> TileSet {
            let own = minus(&counted(meld.tiles().map(Tile::kind)), &counted([tile.kind()]));
            let is_swap = |other: &Tile| {
                MELDS.iter().any(|meld| counted(meld.clone()) == plus(&own, &counted([other.kind()])))
            };
            after.tiles().filter(is_swap).filter(|_| ["riichi", "sanma"].contains(&rules.name())).collect()
        };
        let leaves_a_discard = |&meld: &Meld| {
            after(meld).is_some_and(|after| after.tiles().any(|tile| !forbidden(meld, &after).contains(tile)))
        };
        assert_eq!(
            calls.iter().count(),
            runs.chain([Meld::triplet(tile), Meld::quad(tile)]).filter(leaves_a_discard).count(),
            "{hand:?} {tile}"
        );
        for call in calls.iter() {
            let after = after(call.meld).unwrap();
            assert_eq!(call.forbidden, forbidden(call.meld, &after), "{hand:?} {tile}");
            assert_eq!(call.discard, after.discards(wall).find(|it| !call.forbidden.contains(it.tile)));
            let standing = call.discard.map_or(after.shanten_and_useful(), |it| (it.shanten, it.useful));
            assert_eq!((call.shanten, call.useful), standing);
        }
        calls.iter().map(|call| call.meld).collect()
    }
}

/// Gives the melds that were made.
fn play(rules: Rules, dealer: &mut Dealer) -> Vec<Meld> {
    let mut stock: Vec<Tile> = rules.kinds().iter().flat_map(|tile| [tile; 4]).collect();
    stock.shuffle(&mut dealer.0);
    let mut seats = [(); 4].map(|()| {
        let counts = counted(stock.drain(..full_size(rules) - 1).map(Tile::kind));
        Seat { hand: Hand::new(rules, &counts).unwrap(), counts, melds: Vec::new() }
    });
    let (mut turn, mut river) = (0, NONE);
    loop {
        let seat = &mut seats[turn % 4];
        if seat.hand.size() % 3 == 1 {
            let Some(tile) = stock.pop() else { break };
            seat.hand.draw(tile).unwrap();
            seat.counts[tile.kind()] += 1;
        }
        seat.check();
        if seat.quad() {
            seat.check();
            continue;
        }
        let tile = seat.hand.discards(&seat.hand.wall(&river).unwrap()).next().unwrap().tile;
        seat.hand.discard(tile).unwrap();
        seat.counts[tile.kind()] -= 1;
        seat.check();
        river[tile.kind()] += 1;
        turn += 1;
        for next in [turn, turn + 1, turn + 2] {
            let seat = &mut seats[next % 4];
            let melds = seat.calls(tile, &seat.hand.wall(&river).unwrap());
            if let Some(&meld) = melds.get(dealer.below(3)) {
                seat.hand.call(meld, tile).unwrap();
                seat.counts[tile.kind()] += 1;
                seat.meld(meld);
                (turn, river[tile.kind()]) = (next, river[tile.kind()] - 1);
                break;
            }
        }
    }
    seats.into_iter().flat_map(|seat| seat.melds).collect()
}

#[test]
fn seeded_games_under_every_rule_set() {
    let mut dealer = Dealer::new(1);
    let melds: Vec<Meld> =
        every_rules().flat_map(|rules| [rules; 4]).flat_map(|rules| play(rules, &mut dealer)).collect();
    let sorts: [fn(Meld) -> bool; 3] = [Meld::is_run, Meld::is_quad, Meld::is_concealed];
    assert!(sorts.iter().all(|&sort| melds.iter().copied().any(sort)));
}

#[test]
fn each_illegal_call_is_refused_with_its_cause() {
    let void = Rules::SICHUAN.with_void(hupai::Suit::Man).unwrap();
    let cases = [
        (Rules::RIICHI, "34m55z", "345m 6m", "not a tile of that meld"),
        (Rules::RIICHI, "35m55z", "345m 5m", "lacks the tiles"),
        (Rules::RIICHI, "34m555z", "345m 5m", "must discard"),
        (Rules::RIICHI, "34m55z[5555m]", "345m 5m", "five copies of 5m"),
        (Rules::RIICHI, "3m555z", "{5555z} 5z", "declared, not called"),
        (Rules::RIICHI, "3m555z", "declare 5z", "must draw"),
        (Rules::RIICHI, "34m555z", "declare 5z", "lacks the tiles"),
        (Rules::RIICHI, "34m555z", "add 5z", "no called triplet"),
        (Rules::RIICHI, "34m[555z]", "add 5z", "lacks the tiles"),
        (Rules::SANMA, "34p55z", "345p 5p", "do not let that meld be called"),
        (void, "11m55p", "111m 1m", "void suit"),
        (Rules::SICHUAN, "11m55p[111p][111s]", "111m 1m", "all three suits"),
    ];
    for (rules, text, call, cause) in cases {
        let (before, (meld, tile)) = (Hand::parse(rules, text).unwrap(), call.split_once(' ').unwrap());
        let (mut hand, tile) = (before, tile.parse().unwrap());
        let outcome = match meld {
            "declare" => hand.declare_quad(tile),
            "add" => hand.add_to_triplet(tile),
            meld => hand.call(meld.parse().unwrap(), tile),
        };
        assert!(outcome.unwrap_err().to_string().contains(cause) && hand == before, "{text} {call}");
    }
}

#[test]
fn improvements_keep_the_shanten_and_raise_the_live_tiles() {
    let mut dealer = Dealer::new(2);
    for rules in every_rules().flat_map(|rules| [rules; 5]) {
        let win = dealer.any_win(rules);
        let hand = dealer.spoil(&win, 2, 1, 0);
        let wall = hand.wall(&NONE).unwrap();
        let best_after = |draw: Tile| {
            let mut full = hand;
            full.draw(draw).ok().filter(|()| full.shanten() == hand.shanten())?;
            let rests = full
                .tiles()
                .filter_map(|tile| Some(full).and_then(|mut rest| rest.discard(tile).ok().map(|()| rest)));
            let live = rests
                .filter(|rest| rest.shanten() == hand.shanten())
                .map(|rest| full.wall(&NONE).unwrap().live_among(rest.useful()))
                .max()?;
            (live > wall.live_among(hand.useful())).then_some((draw, live))
        };
        assert!(
            hand.improvements(&wall)
                .map(|it| (it.draw, it.discard.live))
                .eq(Tile::all().filter_map(best_after)),
            "{hand:?}"
        );
    }
}

#[test]
fn a_wall_from_all_that_is_visible() {
    let hand = Hand::parse(Rules::SANMA, "1m[111z]").unwrap();
    let mut wall = Wall::new(Rules::SANMA, &tiles("1m111z")).unwrap();
    let east = "1z".parse().unwrap();
    assert_eq!((Ok(wall), wall.remove(east)), (hand.wall(&NONE), Ok(())));
    assert_eq!((wall.remove(east).unwrap_err().kind(), wall.size()), (ErrorKind::TooManyCopies, 103));
    assert_eq!(Wall::new(Rules::SANMA, &tiles("2m")).unwrap_err().kind(), ErrorKind::NotInPlay);
}
