//! The one description of a rule set. `docs/rule-files.md` gives the meaning of each field.

use super::{keep_all, keep_text, variants::groups_in_any_order};
use crate::model::{Form, KINDS, RANKS};

/// A set of kinds as bits. After the 34 real ones come the ranks of the suit letters `a`, `b` and `c`.
pub type Kinds = u64;

/// Rank 1 of `a`, `b` or `c`.
pub const fn first_of_letter(letter: usize) -> usize {
    KINDS + RANKS * letter
}

pub const ANY: Kinds = Kinds::MAX;

#[derive(Clone, Debug, PartialEq)]
pub struct Description {
    pub name: String,
    pub kinds: Kinds,
    /// The kinds that its whole-hand tables are made for. With more than are in play, rule sets can share them.
    pub table_kinds: Kinds,
    pub forms: Vec<FormRule>,
    /// Whether a win must lack one of the suits.
    pub has_void: bool,
    /// The groups of three that may be called.
    pub calls: PartRule,
    /// Whether a call may be followed by the discard of its own kind, or of the other end of its run.
    pub swap_calls: bool,
}

/// A meld that stands beside the concealed tiles. A quad goes by three of its tiles.
#[derive(Clone, Copy, PartialEq)]
pub struct Called {
    pub tiles: [usize; 3],
    pub is_concealed: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FormRule {
    /// The number of its form.
    pub form: u8,
    pub name: String,
    pub parts: Vec<PartRule>,
    pub from: Kinds,
    pub copies: Option<u8>,
    pub apart: u8,
    pub concealed: bool,
    pub all_called: bool,
    pub shift: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PartRule {
    pub of: Vec<Group>,
    pub count: u8,
    pub from: Kinds,
    pub with: Kinds,
    /// For a part of singles: whether a meld of its kinds may take three of its places.
    pub melds: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Group {
    Single,
    Pair,
    Triplet,
    Run,
    /// Kinds, numbered as in [`Kinds`].
    Tiles(Vec<usize>),
}

pub const MELD: [Group; 2] = [Group::Triplet, Group::Run];

impl Description {
    /// The tiles in a win.
    pub fn size(&self) -> u8 {
        self.forms[0].size() as u8
    }

    /// Its forms as the runtime holds them, each once.
    pub fn kept_forms(&self) -> &'static [Form] {
        let mut forms: Vec<Form> = Vec::new();
        for rule in &self.forms {
            if forms.iter().all(|known| known.number() != rule.form) {
                let built_in = Form::BUILT_IN.get(usize::from(rule.form)).copied();
                forms.push(built_in.unwrap_or_else(|| Form::Own(rule.form, keep_text(&rule.name))));
            }
        }
        keep_all(forms)
    }

    /// Each meld that a hand may have. A concealed quad is no call, so it needs no leave.
    pub fn melds(&self) -> Vec<Called> {
        let of = |part: &PartRule, is_concealed: bool| {
            let groups = groups_in_any_order(part, self.table_kinds).into_iter();
            groups.map(move |tiles| Called { tiles: [tiles[0], tiles[1], tiles[2]], is_concealed })
        };
        of(&self.calls, false).chain(of(&PartRule::new(1, [Group::Triplet]), true)).collect()
    }

    /// How the groups that may be called differ from the runs and triplets: whether some of those are missing, and
    /// whether there are others.
    pub fn unusual_calls(&self) -> (bool, bool) {
        let [own, usual] =
            [&self.calls, &PartRule::new(1, MELD)].map(|it| groups_in_any_order(it, self.table_kinds));
        (usual.iter().any(|group| !own.contains(group)), own.iter().any(|group| !usual.contains(group)))
    }
}

impl FormRule {
    pub fn new(form: Form, parts: impl Into<Vec<PartRule>>) -> FormRule {
        let (name, parts) = (form.name().into(), parts.into());
        FormRule {
            form: form.number(),
            name,
            parts,
            from: ANY,
            copies: None,
            apart: 0,
            concealed: false,
            all_called: false,
            shift: false,
        }
    }

    /// Whether only a hand with called melds can take it.
    pub fn needs_calls(&self) -> bool {
        self.all_called && self.parts.iter().any(|part| part.of[0].size() == 3)
    }

    pub fn size(&self) -> usize {
        self.parts.iter().map(|part| usize::from(part.count) * part.of[0].size()).sum()
    }
}

impl PartRule {
    pub fn new(count: u8, of: impl Into<Vec<Group>>) -> PartRule {
        PartRule { of: of.into(), count, from: ANY, with: ANY, melds: false }
    }
}

impl Group {
    pub fn size(&self) -> usize {
        match self {
            Group::Single => 1,
            Group::Pair => 2,
            Group::Triplet | Group::Run => 3,
            Group::Tiles(tiles) => tiles.len(),
        }
    }
}

pub fn set_of(kinds: &[usize]) -> Kinds {
    kinds.iter().fold(0, |set, kind| set | 1 << kind)
}

pub fn members(set: u64) -> impl Iterator<Item = usize> {
    (0..u64::BITS as usize).filter(move |bit| set >> bit & 1 == 1)
}
