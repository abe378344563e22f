//! From the text of a rule file to its description, with every check that needs no table.

use super::{
    RuleFile,
    error::{RuleFileError, is_plain},
    fields::{Field, Fields, Result, line_at},
    problem::Problem,
    tiles,
};
use crate::{
    compiler::{
        compile::Wanted,
        description::{ANY, Description, FormRule, Group, Kinds, MELD, PartRule, set_of},
        explore::Budget,
        feasible::has_a_win,
        variants::{expand, groups_in_any_order},
    },
    model::{ALL_KINDS, COPIES, Form, KINDS, MOST_CALLS, MOST_TILES, RANKS, voids},
    tiles::{InPlay, TileSet},
};

const MOST_FORMS: usize = 64;
const MOST_GROUPS: usize = 128;
const MOST_VARIANTS: usize = 512;
const PART_KEYS: &[&str] = &["of", "count", "from", "with", "melds"];
const GROUP_WORDS: &str = r#"choose from single, pair, triplet, run, meld, or tiles such as 123z. Several go in a list, as in ["run", "123z"]"#;
const LONGEST_NAME: usize = 64;

pub fn rule_file(text: &str) -> Result<RuleFile> {
    if text.len() > RuleFile::MAX_BYTES {
        let cause = Problem::new(
            "FileTooLong",
            "the file is longer than the limit of {0} bytes",
            &[&RuleFile::MAX_BYTES],
        );
        return Err(RuleFileError::new(line_at(text, RuleFile::MAX_BYTES), "", cause));
    }
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if let Some(at) = text.find('\0') {
        return Err(RuleFileError::new(
            line_at(&text, at),
            "",
            Problem::plain("NotText", "not text: save it as UTF-8, or as UTF-16 with a byte-order mark"),
        ));
    }
    let file = Field::document(&text)?
        .table("", &["name", "tiles", "calls", "swap_calls", "void", "wild", "fifth_copy", "form"])?;
    let real_kinds = |field: &Field<'_>| {
        let real = Some(kinds(field)?).filter(|kinds| kinds & !ALL_KINDS == 0);
        real.ok_or_else(|| {
            field.fault(Problem::plain(
                "LettersOutsideForm",
                "the suit letters a, b and c mean something only within a form",
            ))
        })
    };
    let (name, kinds) =
        (name(file.required("name")?)?, file.optional("tiles", real_kinds)?.unwrap_or(ALL_KINDS));
    let rules = Description {
        name,
        kinds,
        table_kinds: kinds,
        forms: Vec::new(),
        has_void: file.optional("void", Field::get)?.unwrap_or(false),
        calls: file.optional("calls", |field| calls(field, kinds))?.unwrap_or(PartRule::new(1, MELD)),
        swap_calls: file.optional("swap_calls", Field::get)?.unwrap_or(true),
    };
    let wild = |field: &Field<'_>| {
        let (wild, in_play) = (TileSet(real_kinds(field)?), InPlay { kinds, rules: "file's", melds: &[] });
        in_play.check_wild(wild).map(|()| wild.0).map_err(|error| field.fault(error.into()))
    };
    let wild = file.optional("wild", wild)?.unwrap_or(0);
    let fifth_copy_line =
        file.optional("fifth_copy", |field| Ok(field.get::<bool>()?.then(|| field.line())))?.flatten();

    let mut reader = Reader { rules, variants: 0, budget: Budget::new() };
    let forms = file.required("form")?.items(MOST_FORMS)?;
    let lines = forms.iter().map(Field::line).collect();
    forms.into_iter().try_for_each(|form| reader.add_form(form))?;
    Ok(RuleFile { rules: reader.rules, lines, wild, fifth_copy_line, wanted: Wanted::ALL })
}

/// Groups as in a part's `of`, or a whole part without its count.
fn calls(field: &Field<'_>, in_play: Kinds) -> Result<PartRule> {
    if field.is_empty_list() {
        return Ok(PartRule::new(1, []));
    } else if field.get::<bool>().is_ok()
        || field.get::<String>().is_ok_and(|word| word.trim().eq_ignore_ascii_case("none"))
    {
        return Err(field.fault(Problem::plain(
            "CallsNotNamed",
            "name the groups that may be called, such as \"triplet\", or write [] to allow none",
        )));
    }
    let calls = match field.is_table() {
        true => part(&field.clone().table("calls.", &["of", "from", "with"])?)?,
        false => PartRule::new(1, of(field)?),
    };
    if calls.of[0].size() != 3 {
        return Err(field.fault(Problem::plain(
            "CallSize",
            "a group that is called has three tiles, and a triplet brings its quad",
        )));
    }
    let groups = groups_in_any_order(&calls, in_play);
    let on_one_tile = |kind: usize| groups.iter().filter(|group| group.contains(&kind)).count();
    match (0..KINDS).map(on_one_tile).max() {
        Some(0) => Err(field.fault(Problem::plain(
            "CallsNotInPlay",
            "none of these groups is in play: write [] to allow no call",
        ))),
        Some(MOST_CALLS..) => Err(field.fault(Problem::new(
            "TooManyCalls",
            "one kind may be in at most {0} groups",
            &[&(MOST_CALLS - 1)],
        ))),
        _ => Ok(calls),
    }
}

struct Reader {
    rules: Description,
    variants: usize,
    budget: Budget,
}

impl Reader {
    fn add_form(&mut self, field: Field<'_>) -> Result<()> {
        let line = field.line();
        let keys = field.table(
            "form.",
            &["name", "parts", "from", "copies", "apart", "concealed", "all_called", "shift"],
        )?;
        let (form, name) = self.identify(keys.required("name")?)?;
        let parts = keys.required("parts")?;
        let rule = FormRule {
            form,
            name,
            parts: parts
                .items(MOST_TILES.into())?
                .into_iter()
                .map(|it| part(&it.table("part.", PART_KEYS)?))
                .collect::<Result<_>>()?,
            from: keys.optional("from", kinds)?.unwrap_or(ANY),
            copies: keys.optional("copies", |it| it.number(1..=COPIES))?,
            apart: keys.optional("apart", |it| it.number(0..=RANKS as u8))?.unwrap_or(0),
            concealed: keys.optional("concealed", Field::get)?.unwrap_or(false),
            all_called: keys.optional("all_called", Field::get)?.unwrap_or(false),
            shift: keys.optional("shift", Field::get)?.unwrap_or(false),
        };
        let size = rule.size();
        if size % 3 != 2 || size > MOST_TILES.into() {
            let message = "they add up to {0} tiles, but a win has 3n + 2, at most {1}";
            return Err(parts.fault(Problem::new("WinSize", message, &[&size, &MOST_TILES])));
        }
        if let Some(first) = self.rules.forms.first().map(FormRule::size).filter(|&first| first != size) {
            let message = "they add up to {0} tiles, but the first form has {1}: all forms have one size";
            return Err(parts.fault(Problem::new("FormSizes", message, &[&size, &first])));
        }
        let fault = |problem: Problem| {
            RuleFileError::new(line, "form", problem.between(&format!("{:?}: ", rule.name), ""))
        };
        self.variants += expand(&rule, self.rules.kinds).len();
        if self.variants > MOST_VARIANTS {
            let message = "with each order of suits and each shift, the forms pass the limit of {0} variants";
            return Err(fault(Problem::new("TooManyVariants", message, &[&MOST_VARIANTS])));
        }
        for &void in voids(self.rules.has_void) {
            if has_a_win(&self.rules, &rule, void, &self.budget).map_err(|_| fault(Problem::too_large()))? {
                self.rules.forms.push(rule);
                return Ok(());
            }
        }
        Err(fault(match rule.needs_calls() {
            true => Problem::plain(
                "FormCannotCall",
                "no hand can fit this form: `all_called` needs groups that `calls` allows, and no `concealed`",
            ),
            false => Problem::plain(
                "FormHasNoWin",
                "no hand can fit this form: its parts need tiles that `tiles`, `void`, `from`, `with`, `copies` or `apart` rule out",
            ),
        }))
    }

    /// Forms that share a name are one form, and a built-in form's name gives that variant of `Form`.
    fn identify(&self, field: &Field<'_>) -> Result<(u8, String)> {
        let (name, earlier) = (name(field)?, &self.rules.forms);
        let known = earlier.iter().find(|rule| rule.name == name).map(|rule| rule.form);
        let built_in = Form::BUILT_IN.into_iter().find(|form| form.name() == name).map(Form::number);
        let mut own = Form::BUILT_IN.len() as u8..Form::COUNT as u8;
        let fresh = own.find(|&number| earlier.iter().all(|rule| rule.form != number));
        let too_many = || {
            let message = "the limit is {0} names for forms, besides the built-in ones";
            field.fault(Problem::new("TooManyForms", message, &[&Form::MOST_OWN]))
        };
        Ok((known.or(built_in).or(fresh).ok_or_else(too_many)?, name))
    }
}

fn part(keys: &Fields<'_>) -> Result<PartRule> {
    let of = of(keys.required("of")?)?;
    let melds = |field: &Field<'_>| match field.get()? {
        true if of[0].size() != 1 => Err(field.fault(Problem::plain(
            "MeldsNotInSingles",
            "only a part of singles can give three places to a meld",
        ))),
        melds => Ok(melds),
    };
    Ok(PartRule {
        count: keys.optional("count", |it| it.number(1..=MOST_TILES))?.unwrap_or(1),
        from: keys.optional("from", kinds)?.unwrap_or(ANY),
        with: keys.optional("with", kinds)?.unwrap_or(ANY),
        melds: keys.optional("melds", melds)?.unwrap_or(false),
        of,
    })
}

fn of(field: &Field<'_>) -> Result<Vec<Group>> {
    let groups = field.items(MOST_GROUPS)?.iter().map(groups).collect::<Result<Vec<_>>>()?.concat();
    match groups.iter().map(Group::size).find(|&size| size != groups[0].size()) {
        Some(other) => {
            let message = "groups of {0} and {1} tiles: a part's groups are all of one size";
            Err(field.fault(Problem::new("GroupSizes", message, &[&groups[0].size(), &other])))
        }
        None => Ok(groups),
    }
}

fn groups(field: &Field<'_>) -> Result<Vec<Group>> {
    let text: String = field.get()?;
    Ok(match text.trim().to_lowercase().as_str() {
        "single" => vec![Group::Single],
        "pair" => vec![Group::Pair],
        "triplet" => vec![Group::Triplet],
        "run" => vec![Group::Run],
        "meld" => MELD.into(),
        _ => vec![Group::Tiles(tiles_or_advice(field, &text, GROUP_WORDS)?)],
    })
}

fn kinds(field: &Field<'_>) -> Result<Kinds> {
    let advice = "write tiles, such as 1-9m 7z, or leave the key out";
    Ok(set_of(&tiles_or_advice(field, &field.get::<String>()?, advice)?))
}

/// The `advice` is for a word in place of the tiles.
fn tiles_or_advice(field: &Field<'_>, text: &str, advice: &str) -> Result<Vec<usize>> {
    tiles::read(text).map_err(|cause| match tiles::is_word(text) {
        true => field.fault(
            Problem::new("UnknownWord", "unknown word {0}; ", &[&format_args!("{text:?}")])
                .between("", advice),
        ),
        false => field.fault(cause),
    })
}

fn name(field: &Field<'_>) -> Result<String> {
    let text: String = field.get()?;
    match text.trim() {
        name if name.contains(char::REPLACEMENT_CHARACTER) => Err(field
            .fault(Problem::plain("NotText", "bytes that are not text: save the file as UTF-8 or UTF-16"))),
        name if !name.chars().all(is_plain) => Err(field.fault(Problem::plain(
            "NameControl",
            "a name cannot hold a line break or another control character",
        ))),
        name if !(1..=LONGEST_NAME).contains(&name.chars().count()) => {
            Err(field.fault(Problem::new("NameLength", "a name has 1 to {0} characters", &[&LONGEST_NAME])))
        }
        name => Ok(name.into()),
    }
}
