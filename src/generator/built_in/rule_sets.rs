//! The built-in rule sets. An entry here gets all its tables, and needs only a constant on `Rules`.

use crate::{
    compiler::{
        description::{Description, FormRule, Group::Triplet, MELD, PartRule, set_of},
        forms::*,
    },
    model::{ALL_KINDS, SUITS, kinds_of},
};

pub fn all() -> [Description; 7] {
    let basic = [standard(4), seven_pairs()];
    let riichi = [standard(4), seven_distinct_pairs(), thirteen_orphans()];
    let mcr = [standard(4), seven_pairs(), thirteen_orphans(), knitted_straight(), honours_and_knitted()];
    [
        plain("basic", &basic),
        Description { swap_calls: false, ..plain("riichi", &riichi) },
        Description {
            kinds: ALL_KINDS & !set_of(&tiles("2345678m")),
            calls: PartRule::new(1, [Triplet]),
            swap_calls: false,
            ..plain("sanma", &riichi)
        },
        plain("hongkong", &[standard(4), thirteen_orphans()]),
        plain("mcr", &mcr),
        Description {
            kinds: ALL_KINDS & !kinds_of(SUITS),
            has_void: true,
            calls: PartRule::new(1, [Triplet]),
            ..plain("sichuan", &basic)
        },
        plain("taiwan", &[standard(5)]),
    ]
}

fn plain(name: &str, forms: &[FormRule]) -> Description {
    Description {
        name: name.into(),
        kinds: ALL_KINDS,
        table_kinds: ALL_KINDS,
        forms: forms.into(),
        has_void: false,
        calls: PartRule::new(1, MELD),
        swap_calls: true,
    }
}
