//! Rule files by their meaning: a random one as data and as text, and each of its wins listed outright.

use std::collections::BTreeSet;

use hupai::{Counts, Meld};

use super::{Block, Dealer, counted};

/// A rank from 0 and one of the letters `mpszabc`.
type Written = (usize, char);

#[derive(Clone, Debug, Default)]
pub struct Part {
    /// Words, or tiles.
    pub of: Vec<String>,
    pub count: usize,
    pub from: Option<String>,
    pub with: Option<String>,
    pub melds: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Form {
    pub name: String,
    pub parts: Vec<Part>,
    pub from: Option<String>,
    pub copies: Option<u8>,
    pub apart: usize,
    pub concealed: bool,
    pub all_called: bool,
    pub shift: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Described {
    pub tiles: String,
    pub size: usize,
    pub forms: Vec<Form>,
    /// Its `count` is not read.
    pub calls: Option<Part>,
    pub void: bool,
    /// The void suit that the player has declared. It is no part of the text.
    pub declared: Option<usize>,
    pub wild: Option<String>,
    pub fifth_copy: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Win {
    pub counts: Counts,
    pub form: String,
    /// Its concealed groups of three, in order.
    pub threes: Vec<Block>,
}

/// What one place may take, and the number of its part if that is one of singles that takes melds.
type Place = (Vec<Block>, Option<usize>);

const ORDERS: [&str; 6] = ["abc", "acb", "bac", "bca", "cab", "cba"];

fn written(text: &str) -> Vec<Written> {
    let of_word = |word: &str| -> Vec<Written> {
        word.chars()
            .filter_map(|digit| Some((digit.to_digit(10)? as usize - 1, word.chars().last()?)))
            .collect()
    };
    text.split(' ').flat_map(of_word).collect()
}

/// The kinds, with `abc` as the suits of `order` and the ranks moved. `None` if one leaves its suit.
fn real(text: &str, order: &str, shift: isize) -> Option<Block> {
    let kind = |(rank, letter): Written| match "mps".find(letter).or(order.find(letter)) {
        Some(suit) => rank.checked_add_signed(shift).filter(|&rank| rank < 9).map(|rank| 9 * suit + rank),
        None => Some(27 + rank),
    };
    let mut kinds: Block = written(text).into_iter().map(kind).collect::<Option<_>>()?;
    kinds.sort();
    Some(kinds)
}

impl Part {
    pub fn of(count: usize, word: &str) -> Part {
        Part { of: vec![word.into()], count, ..Part::default() }
    }

    fn groups(&self, usable: &[usize], order: &str, shift: isize) -> Option<Vec<Block>> {
        let alike = |size: usize| (0..34).map(|kind| vec![kind; size]).collect();
        let of_word = |word: &String| match word.as_str() {
            "single" => Some(alike(1)),
            "pair" => Some(alike(2)),
            "triplet" => Some(alike(3)),
            "run" => Some(super::MELDS.iter().filter(|meld| meld[0] != meld[1]).cloned().collect()),
            "meld" => Some(super::MELDS.clone()),
            tiles => Some(vec![real(tiles, order, shift)?]),
        };
        let is_in = |set: &Option<String>, kind: &usize| {
            set.as_ref().is_none_or(|set| real(set, order, 0).unwrap().contains(kind))
        };
        let mut groups = self.of.iter().map(of_word).collect::<Option<Vec<Vec<Block>>>>()?.concat();
        groups.retain(|group| {
            group.iter().all(|kind| usable.contains(kind) && is_in(&self.from, kind))
                && group.iter().any(|kind| is_in(&self.with, kind))
        });
        Some(groups)
    }
}

impl Form {
    pub fn has_parts_of_one_size(&self) -> bool {
        let all: Block = (0..34).collect();
        let size = |part: &Part| Part::of(1, &part.of[0]).groups(&all, "abc", 0).unwrap()[0].len();
        self.parts.iter().map(size).collect::<BTreeSet<_>>().len() < self.parts.len()
    }

    /// For each order of suits and each shift, what each place may take.
    fn places(&self, tiles: &str) -> BTreeSet<Vec<Place>> {
        let mut all = BTreeSet::new();
        for order in ORDERS {
            let mut usable = real(tiles, order, 0).unwrap();
            usable.retain(|kind| {
                self.from.as_ref().is_none_or(|from| real(from, order, 0).unwrap().contains(kind))
            });
            for shift in if self.shift { -8..9 } else { 0..1 } {
                let places = self.parts.iter().enumerate().map(|(index, part)| {
                    Some(vec![(part.groups(&usable, order, shift)?, part.melds.then_some(index)); part.count])
                });
                all.extend(places.collect::<Option<Vec<_>>>().map(|places| places.concat()));
            }
        }
        all
    }

    fn allows(&self, counts: &Counts) -> bool {
        let tiles: Block = (0..27).flat_map(|kind| vec![kind; counts[kind].into()]).collect();
        counts.iter().all(|&copies| copies <= self.copies.unwrap_or(u8::MAX))
            && tiles.windows(2).all(|two| two[0] / 9 != two[1] / 9 || two[1] - two[0] >= self.apart)
    }
}

/// Gives each meld a place in every way. Each is the groups that it may be: one, or all if it is not named.
fn seat(places: &[Place], called: &[Vec<Block>], visit: &mut dyn FnMut(&[Place])) {
    let [melds, rest @ ..] = called else { return visit(places) };
    for (_, place) in places.iter().enumerate().filter(|&(at, place)| at == 0 || places[at - 1] != *place) {
        let (groups, part) = place;
        let as_singles =
            |meld: &Block| part.is_some() && meld.iter().all(|&kind| groups.contains(&vec![kind]));
        let taken = if melds.iter().any(as_singles) {
            3
        } else {
            usize::from(melds.iter().any(|it| groups.contains(it)))
        };
        let mut left = places.to_vec();
        if taken > 0
            && (0..taken).all(|_| left.iter().position(|it| it == place).map(|at| left.remove(at)).is_some())
        {
            seat(&left, rest, visit);
        }
    }
}

fn fill<'a>(
    places: &'a [Place],
    first: usize,
    chosen: &mut Vec<&'a Block>,
    visit: &mut dyn FnMut(&[&Block]),
) {
    let [place @ (groups, _), rest @ ..] = places else { return visit(chosen) };
    for (index, group) in groups.iter().enumerate().skip(first) {
        chosen.push(group);
        fill(rest, if rest.first() == Some(place) { index } else { 0 }, chosen, visit);
        chosen.pop();
    }
}

impl Described {
    pub fn wall(&self) -> Counts {
        counted(real(&self.tiles, "", 0).unwrap()).map(|copies| 4 * copies)
    }

    /// The groups that may be called.
    pub fn callable(&self) -> Vec<Block> {
        let (calls, kinds) =
            (self.calls.clone().unwrap_or(Part::of(1, "meld")), real(&self.tiles, "", 0).unwrap());
        Vec::from_iter(BTreeSet::from_iter(
            ORDERS.iter().flat_map(|order| calls.groups(&kinds, order, 0).unwrap()),
        ))
    }

    /// The concealed tiles of each win beside these named melds, and so many that are not named.
    pub fn wins(&self, melds: &[Meld], unnamed: usize, has_fifth_copy: bool) -> BTreeSet<Win> {
        let mut wins = BTreeSet::new();
        self.each_win(melds, unnamed, has_fifth_copy, &mut |form, groups| {
            let mut threes: Vec<Block> =
                groups.iter().filter(|group| group.len() == 3).map(|&it| it.clone()).collect();
            threes.sort();
            wins.insert(Win {
                counts: counted(groups.iter().copied().flatten().copied()),
                form: form.into(),
                threes,
            });
        });
        wins
    }

    /// The same, as the name of a form and its groups in the order of its parts. Some come more than once.
    pub fn each_win(
        &self,
        melds: &[Meld],
        unnamed: usize,
        has_fifth_copy: bool,
        visit: &mut dyn FnMut(&str, &[&Block]),
    ) {
        let kinds = |meld: &Meld| meld.tiles().map(|tile| tile.kind()).collect::<Block>();
        let (used, callable) = (counted(melds.iter().flat_map(kinds)), self.callable());
        if melds.iter().any(|meld| !meld.is_concealed() && !callable.contains(&kinds(meld)[..3].to_vec())) {
            return;
        }
        let any = [callable, (0..34).map(|kind| vec![kind; 3]).collect()].concat();
        let is_concealed = unnamed == 0 && melds.iter().all(|meld| meld.is_concealed());
        let is_all_called = unnamed == 0 && melds.iter().all(|meld| !meld.is_concealed());
        let takes = |form: &&Form| (is_concealed || !form.concealed) && (is_all_called || !form.all_called);
        // Suit 4 has no kinds.
        let voids = if self.void { self.declared.map_or(0..3, |suit| suit..suit + 1) } else { 4..5 };
        for (form, void) in
            self.forms.iter().filter(takes).flat_map(|form| voids.clone().map(move |void| (form, void)))
        {
            let any =
                Vec::from_iter(any.iter().filter(|meld| meld.iter().all(|kind| kind / 9 != void)).cloned());
            let called: Vec<_> =
                melds.iter().map(|meld| vec![kinds(meld)[..3].to_vec()]).chain(vec![any; unnamed]).collect();
            let mut check = |groups: &[&Block]| {
                let counts = counted(groups.iter().copied().flatten().copied());
                let all = super::plus(&counts, &used);
                if (has_fifth_copy || all.iter().all(|&it| it <= 4))
                    && form.allows(&counts)
                    && (0..34).all(|kind| all[kind] == 0 || kind / 9 != void)
                    && !(form.all_called && groups.iter().any(|group| group.len() == 3))
                {
                    visit(&form.name, groups);
                }
            };
            for places in
                form.places(&self.tiles).into_iter().filter(|places| places.iter().all(|it| !it.0.is_empty()))
            {
                seat(&places, &called, &mut |places| fill(places, 0, &mut Vec::new(), &mut check));
            }
        }
    }

    pub fn text(&self) -> String {
        let key = |name: &str, value: &Option<String>, end: &str| {
            value.as_ref().map_or(String::new(), |it| format!("{name} = {it:?}{end}"))
        };
        let groups = |part: &Part| {
            format!("{}{}of = {:?}", key("from", &part.from, ", "), key("with", &part.with, ", "), part.of)
        };
        let part =
            |part: &Part| format!("{{ {}, count = {}, melds = {} }}", groups(part), part.count, part.melds);
        let calls = match &self.calls {
            None => String::new(),
            Some(Part { of, from: None, with: None, .. }) => format!("calls = {of:?}\n"),
            Some(part) => format!("calls = {{ {} }}\n", groups(part)),
        };
        let form = |form: &Form| {
            let Form { name, apart, concealed, all_called, shift, .. } = form;
            let (parts, copies) = (
                form.parts.iter().map(part).collect::<Vec<_>>().join(", "),
                form.copies.map_or(String::new(), |it| format!("copies = {it}\n")),
            );
            format!(
                "[[form]]\nname = {name:?}\n{}{copies}apart = {apart}\nconcealed = {concealed}\nall_called = {all_called}\nshift = {shift}\nparts = [{parts}]\n",
                key("from", &form.from, "\n")
            )
        };
        format!(
            "name = \"described\"\ntiles = {:?}\n{calls}{}void = {}\nfifth_copy = {}\n{}",
            self.tiles,
            key("wild", &self.wild, "\n"),
            self.void,
            self.fifth_copy,
            self.forms.iter().map(form).collect::<String>()
        )
    }
}

impl Dealer {
    fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn seldom<T>(&mut self, make: impl FnOnce(&mut Dealer) -> T) -> Option<T> {
        (self.below(5) == 0).then(|| make(self))
    }

    fn some_kinds(&mut self) -> String {
        self.one_of(&[
            "1234a",
            "123456789a 1234567z",
            "2468m 2468p 2s",
            "13579m 13579p 19s 13z",
            "123m 123p 123s 12z",
            "147a 258b 1234z",
            "345m 2z",
        ])
        .into()
    }

    pub fn description(&mut self) -> Described {
        let tiles = [
            "12345m 1234p 123s 123z",
            "123456789m 12z",
            "1234m 6789p 567z",
            "123789m 19p 1234z",
            "123456789p",
            "19m 123456789s 1234567z",
        ];
        let (tiles, size): (String, _) = (self.one_of(&tiles).into(), self.one_of(&[5, 5, 8, 8, 8, 2]));
        let words: [&[&str]; 5] =
            [&[], &["triplet"], &["run"], &["meld", "123z", "112a"], &["triplet", "1m 1p 1s", "123a"]];
        let of: Vec<String> = self.one_of(&words).iter().map(|&word| word.into()).collect();
        let from = self.seldom(Dealer::some_kinds).filter(|_| !of.is_empty());
        let mut described = Described {
            size,
            forms: (0..1 + self.below(3)).map(|_| self.form(size)).collect(),
            calls: (self.below(2) == 0).then_some(Part { of, from, ..Part::default() }),
            void: self.below(3) == 0,
            declared: None,
            wild: self.seldom(|_| tiles.split(' ').next().map(|word| word[word.len() - 2..].into()).unwrap()),
            fifth_copy: self.below(5) == 0,
            tiles,
        };
        if described.callable().is_empty() {
            described.calls = Some(Part::default());
        }
        described
    }

    fn form(&mut self, mut size: usize) -> Form {
        let words: [&[&str]; 4] = [
            &["single", "single", "1z", "2a"],
            &["pair", "pair", "pair", "13a", "1m 1p", "12z"],
            &["meld", "meld", "meld", "run", "triplet", "123z", "123a", "1m 1p 1s", "112a", "234b"],
            &["1234a", "1111m", "1122z"],
        ];
        let mut parts = Vec::new();
        while size > 0 {
            let tiles = self.one_of(&[1, 1, 2, 2, 3, 3, 3, 3, 3, 4]).min(size);
            let count = 1 + self.below((size / tiles).min(3));
            let of = (0..1 + self.below(5) / 3).map(|_| self.one_of(words[tiles - 1]).into()).collect();
            parts.push(Part {
                of,
                count,
                from: self.seldom(Dealer::some_kinds),
                with: self.seldom(Dealer::some_kinds),
                melds: tiles == 1 && self.below(2) == 0,
            });
            size -= tiles * count;
        }
        Form {
            name: self.one_of(&["standard", "first", "second"]).into(),
            parts,
            from: self.seldom(Dealer::some_kinds),
            copies: self.seldom(|dealer| 1 + dealer.below(4) as u8),
            apart: self.seldom(|dealer| dealer.below(3)).unwrap_or(0),
            concealed: self.below(5) == 0,
            all_called: self.below(8) == 0,
            shift: self.below(3) == 0,
        }
    }
}

/// The fewest tiles that `held` lacks for a win, and the kinds of which such a win has more and fewer.
pub fn nearest<'a>(held: &Counts, wins: impl Iterator<Item = &'a Win> + Clone) -> Option<super::Nearest> {
    let lacking = |win: &Win| {
        (0..34).map(|kind| usize::from(win.counts[kind].saturating_sub(held[kind]))).sum::<usize>()
    };
    let mut nearest = super::Nearest { missing: wins.clone().map(lacking).min()?, more: 0, fewer: 0 };
    for win in wins.filter(|win| lacking(win) == nearest.missing).collect::<Vec<_>>() {
        for (kind, (wanted, held)) in win.counts.iter().zip(held).enumerate() {
            nearest.more |= u64::from(wanted > held) << kind;
            nearest.fewer |= u64::from(wanted < held) << kind;
        }
    }
    Some(nearest)
}
