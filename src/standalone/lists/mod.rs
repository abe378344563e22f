//! One rule set as constants and lists of numbers, which every language can hold.
//!
//! A record is one entry in each of several lists. Lists of lists stand end to end, beside a list of where each begins.
//! Forms are numbered in the order of the rules. Suits count from 1, so that 0 is none.

mod groups;
mod machines;
mod walk;

pub use {machines::machines, walk::Walk};

use crate::{
    compiler::numbering::Numbering,
    kernel::{Costs, KINDS, NEVER},
    model::win_size,
    rules::Rules,
};

pub struct Lists {
    pub constants: Vec<Constant>,
    pub lists: Vec<List>,
    bars: Numbering<Costs>,
}

/// Names are in snake case.
pub struct Constant {
    pub name: &'static str,
    pub about: &'static str,
    pub value: Value,
}

pub enum Value {
    Number(usize),
    Truth(bool),
    Kinds(u64),
    Names(Vec<&'static str>),
}

pub struct List {
    pub name: &'static str,
    pub about: &'static str,
    /// The numbers in a row, if it has rows.
    pub width: Option<usize>,
    pub numbers: Vec<usize>,
}

impl List {
    /// The fewest bits that hold each of its numbers.
    pub fn bits(&self) -> u32 {
        let most = self.numbers.iter().max().copied().unwrap_or(0);
        [8, 16].into_iter().find(|bits| most >> bits == 0).unwrap_or(32)
    }
}

/// The place of a form among those of the rules, by its number in the tables.
pub fn form_index(rules: Rules, number: u8) -> usize {
    rules.forms().take_while(|form| form.number() != number).count()
}

impl Lists {
    pub fn of(rules: Rules, walk: Option<&Walk>) -> Lists {
        let mut all = Lists { constants: Vec::new(), lists: Vec::new(), bars: Numbering::new() };
        all.add_rules(rules);
        all.add_melds(rules);
        walk.into_iter().for_each(|walk| walk.add_to(&mut all, rules));
        machines::add_to(&mut all, rules);
        let about =
            "Rows with a number for each share: 0 if it is allowed, and 255 if it would overfill a part.";
        all.rows("bar_rows", about, all.bars.values.clone());
        groups::add_to(&mut all, rules);
        all.add_count(rules);
        all
    }

    fn constant(&mut self, name: &'static str, about: &'static str, value: Value) {
        self.constants.push(Constant { name, about, value });
    }

    fn number(&mut self, name: &'static str, about: &'static str, number: usize) {
        self.constant(name, about, Value::Number(number));
    }

    /// Some languages have no empty list, so that gets a 0 which nothing reads.
    fn list<T: Into<usize>>(
        &mut self,
        name: &'static str,
        about: &'static str,
        numbers: impl IntoIterator<Item = T>,
    ) {
        let mut numbers: Vec<usize> = numbers.into_iter().map(T::into).collect();
        numbers.resize(numbers.len().max(1), 0);
        self.lists.push(List { name, about, width: None, numbers });
    }

    fn rows<R: IntoIterator<Item: Into<usize>>>(
        &mut self,
        name: &'static str,
        about: &'static str,
        rows: impl IntoIterator<Item = R>,
    ) {
        let rows: Vec<Vec<usize>> =
            rows.into_iter().map(|row| row.into_iter().map(Into::into).collect()).collect();
        self.lists.push(List { name, about, width: rows.first().map(Vec::len), numbers: rows.concat() });
    }

    /// Adds the lists end to end as `name`, and where each begins as `starts`.
    fn joined(&mut self, [starts, name]: [&'static str; 2], about: &'static str, lists: Vec<Vec<usize>>) {
        let ends = lists.iter().scan(0, |end, list| {
            *end += list.len();
            Some(*end)
        });
        self.list(
            starts,
            "Where each part of the next list begins, and where the last one ends.",
            [0].into_iter().chain(ends),
        );
        self.list(name, about, lists.concat());
    }

    fn add_rules(&mut self, rules: Rules) {
        let (set, forms) = (rules.set(), rules.forms().map(|form| form.name()).collect::<Vec<_>>());
        self.number("win_size", "The tiles in a win.", rules.win_size());
        self.number("form_count", "How many forms win.", forms.len());
        self.number("all_forms", "A bit for each form.", (1 << forms.len()) - 1);
        self.constant("form_names", "The name of each form.", Value::Names(forms));
        self.constant("in_play", "The kinds in play.", Value::Kinds(set.kinds));
        self.constant(
            "usual_wild",
            "The wild kinds, unless a room names others.",
            Value::Kinds(rules.wild().0),
        );
        let void = rules.void().map_or(0, |suit| suit as usize + 1);
        self.number("usual_void", "The declared void suit, unless a room names another.", void);
        self.constant("has_void", "Whether a win must lack a suit.", Value::Truth(set.has_void));
        let about = "Whether a win may have more than four copies of a kind.";
        self.constant("has_fifth_copy", about, Value::Truth(rules.has_fifth_copy()));
        let about = "With every form on, a hand of so many concealed tiles or more has some win to aim for.";
        self.number("sure_size", about, set.sure_size.max(1).into());
        self.list("copies_in_play", "By kind: the copies in play.", rules.in_play().all());
        let about =
            "By concealed tiles: those of the wins that such a hand aims for, or 0 if no hand has so many.";
        self.list(
            "win_sizes",
            about,
            (0..=set.size).map(|tiles| if tiles % 3 == 0 { 0 } else { win_size(tiles) }),
        );
    }

    fn add_melds(&mut self, rules: Rules) {
        let (set, rows) = (rules.set(), rules.kernel().rows);
        self.number("meld_shape_count", "How many shapes a meld may have.", set.melds.len());
        self.number("meld_class_count", "How many classes of melds there are.", rows[0].next.len());
        let about =
            "By shape: how far a meld's second and third tiles lie from its first, and 1 if it is concealed.";
        self.rows(
            "meld_shapes",
            about,
            set.melds.iter().map(|it| [it.offsets[0], it.offsets[1], it.is_concealed.into()]),
        );
        let about = "By shape and first kind: the meld's class, or 255 if no hand may have it.";
        self.rows("meld_classes", about, set.melds.iter().map(|shape| shape.classes));
        // A suit that no win lacks gets row 0, where the hand is then found to have no win.
        let [m, p, s] = set.void_rows.map(|row| if row == NEVER { 0 } else { row });
        let about = "A row is what is known once the melds have been read. By declared void suit: the row for no melds.";
        self.list("first_rows", about, [0, m, p, s]);
        self.rows(
            "next_rows",
            "By row and class: the row after one more meld.",
            rows.iter().map(|row| row.next.to_vec()),
        );
    }

    /// No hand holds a fifth copy, so a count reads the table that has none.
    fn add_count(&mut self, rules: Rules) {
        let tables = rules.without_fifth_copy().kernel();
        self.number(
            "cell_count",
            "The cells in a layer of the count: more than any hands can fill.",
            tables.room_to_count / 2,
        );
        self.number("deal_start", "The state in which a whole hand starts.", tables.rows[0].start.into());
        let about = "Reads a whole hand: the next state, by state and by copies. No input leaves state 0.";
        self.rows("deal_transitions", about, tables.automaton.transitions.iter().copied());
        let forms = |state: usize| {
            let won = tables.forms_at(state as u16);
            rules
                .forms()
                .enumerate()
                .map(|(index, form)| (won as usize >> form.number() & 1) << index)
                .sum::<usize>()
        };
        self.list(
            "deal_forms",
            "By state: a bit for each form that wins there.",
            (0..tables.automaton.transitions.len()).map(forms),
        );
        let gaps = (0..KINDS).map(crate::kernel::gap_follows);
        self.list("deal_gaps", "By kind: 1 if a run must end after it. The count then reads a 0.", gaps);
    }
}
