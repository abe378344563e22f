//! A hand as the kernel takes it.

use super::{Ask, Nearest, Position};
use crate::{
    kernel::{self, Distance, Groups, Marked, Missing, Search, walk_groups},
    model::{COPIES, Forms, Goals, MOST_TILES},
    outer::room::{TO_SEARCH, with_room},
    tiles::{Cause, Counts, Error, Tile, TileSet},
};

/// The forms in which a hand with no wildcard wins.
pub fn forms(hand: &Position) -> Forms {
    let (tables, counts) = (hand.rules.kernel(), hand.packed.counts());
    let forms = if hand.size == hand.win_size() { tables.walk(hand.row(), &counts) } else { 0 };
    let is_lacked = |void: u64| void == 0 || TileSet::present(&counts).0 & void == 0;
    let is_won = forms != 0 && hand.voids().any(is_lacked);
    if is_won { Forms(forms) } else { Forms::NONE }
}

/// The nearest wins of `forms` among those that lack at most `most` tiles, if the hand held `held` and its melds used
/// up no copies.
pub fn walk(hand: &Position, held: &Groups, goals: &Goals, forms: Forms, ask: Ask, most: u8) -> Nearest {
    let nearest = walk_groups(hand.goals(goals).filter(|goal| forms.contains(goal.form)), held, ask, most);
    Nearest { missing: nearest.missing(), kinds: nearest.kinds() }
}

/// The same for the hand as it is, with no table but each form's own machine.
#[inline]
pub fn slow_walk(hand: &Position, forms: Forms, ask: Ask, most: u8) -> Nearest {
    let held = hand.packed.counts();
    let missing = search::<Missing>(hand, &held, forms, ask, most).missing();
    if ask == Ask::Nothing || missing > most {
        return Nearest { missing, kinds: 0 };
    }
    // Marks make each step slower, so they wait until the distance is known and can prune the search.
    Nearest { missing, kinds: search::<Marked>(hand, &held, forms, ask, missing).kinds() }
}

/// Refuses a hand that no tiles could make into a win. It is for questions that must not link the distance tables.
pub fn with_a_win(hand: Position) -> Result<Position, Error> {
    let is_sure = hand.size >= hand.rules.set().sure_size;
    let has_a_win = is_sure || slow_walk(&hand, Forms::ALL, Ask::Nothing, MOST_TILES) != Nearest::NONE;
    if has_a_win { Ok(hand) } else { Err(Cause::NoWin.error()) }
}

/// The kinds that are held four times, and of which a fifth copy would leave fewer than `missing` tiles to add.
pub fn useful_fifths(hand: &Position, forms: Forms, missing: u8) -> TileSet {
    let held = hand.packed.counts();
    let is_useful = |tile: &Tile| {
        let mut raised = held;
        raised[tile.kind()] += 1;
        missing > 0 && search::<Missing>(hand, &raised, forms, Ask::Nothing, missing - 1).missing() < missing
    };
    TileSet::matching(&held, |copies| copies == COPIES).iter().filter(is_useful).collect()
}

#[inline(never)]
fn search<N: Distance>(hand: &Position, held: &Counts, forms: Forms, ask: Ask, most: u8) -> N {
    let (tables, targets, mut nearest) = (hand.rules.kernel(), hand.row().targets, N::ZERO);
    for void in hand.voids() {
        let search = Search { held, caps: &hand.caps(void), size: hand.win_size(), ask };
        let (most, mut found) = (most.min(nearest.missing()), N::ZERO);
        with_room::<_, TO_SEARCH>(tables.room_to_search, &mut |room| {
            let of_row = targets.iter().map(|&index| &tables.targets[usize::from(index)]);
            let open = of_row.filter(|target| target.size == search.size && forms.contains(target.form));
            found = kernel::slow_walk(open, &search, most, &mut room[..tables.room_to_search])
        });
        nearest.add_product(&found, N::ONE);
    }
    nearest
}
