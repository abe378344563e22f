"""Calls the shared library, with the types that its own header gives."""

import subprocess
from functools import cache
from pathlib import Path

from cffi import FFI

PACKAGE = Path(__file__).parents[1] / "c"
NAMES = [f"{rank}{suit}" for suit in "mpsz" for rank in range(1, 10)][:34]

ffi = FFI()
header = (PACKAGE / "include/hupai.h").read_text().replace("#include", "//")
ffi.cdef(subprocess.check_output(["cc", "-E", "-P", "-"], input=header, text=True))
library = ffi.dlopen(str(PACKAGE / "target/release/libhupai.so"))


def c(name, *arguments):
    arguments = [it.encode() if isinstance(it, str) else it for it in arguments]
    answer = getattr(library, f"hupai_{name}")(*arguments)
    if answer < -1:
        raise ValueError(ffi.string(library.hupai_last_error()).decode())
    return answer


def filled(type_name, name, *arguments):
    out = ffi.new(f"hupai_{type_name} *")
    c(name, *arguments, out)
    return out


def in_c(asked):
    try:
        return answer(**asked)
    except ValueError as error:
        return {"error": str(error)}


@cache
def rules_from(source):
    rules = ffi.new("hupai_rules *")
    if source.endswith(".toml"):
        c("rules_compile", rules, text := Path(source).read_bytes(), len(text))
    else:
        c("rules_named", rules, source)
    return rules


def counts(rules, text):
    c("counts_parse", out := ffi.new("uint8_t[34]"), rules, text)
    return list(out)


def bits(text):
    return sum(1 << kind for kind, copies in enumerate(counts(library.hupai_basic(), text)) if copies)


def names(kinds):
    return [name for kind, name in enumerate(NAMES) if kinds >> kind & 1]


def standing(it):
    return [it.shanten, names(it.useful), it.live]


def number(it):
    return str(it.high << 64 | it.low)


def answer(ask, rules, void=None, wild=None, fifth_copy=False, **options):
    switched = ffi.new("hupai_rules *", rules_from(rules)[0])
    if void:
        c("rules_set_void", switched, c("suit_parse", void))
    if wild:
        c("rules_set_wild", switched, bits(wild))
    if fifth_copy:
        c("rules_allow_fifth_copy", switched)
    return (of_deals if ask in ("count", "waits") else of_a_hand)(ask, switched[0], **options)


def of_deals(ask, rules, held, seen, tiles=0, safe="", called="", good_waits=5):
    c("tiles_parse", own := ffi.new("uint8_t[34]"), rules, held)
    deal = ffi.new("hupai_deal *", [rules, tiles, list(own), counts(rules, seen)])
    if ask == "count":
        it = filled("win_counts", "count", deal)
        return [number(count) for count in (it.deals, it.patterns, it.total_deals, it.total_patterns)]
    meld_count = c("melds_parse", melds := ffi.new("hupai_meld[5]"), rules, called)
    it = filled("good_wait_counts", "good_waits", deal, melds, meld_count, bits(safe), good_waits)
    kinds = [NAMES.index(name) for name in names(c("rules_kinds", rules))]
    return [
        number(it.ready_deals),
        [[NAMES[kind], number(it.deals[kind]), it.probability[kind]] for kind in kinds],
    ]


def of_a_hand(ask, rules, hand, seen="", tile=None, draws=-1, detours=-1):
    text, hand, name = hand, ffi.new("hupai_hand *"), ffi.new("char[257]")
    c("hand_parse", hand, rules, text)
    forms = [
        ffi.string(name, c("rules_form_name", rules, form, name, 257)).decode()
        for form in range(c("rules_form_count", rules))
    ]
    if ask == "check":
        splits = ffi.new("hupai_split[3]")
        won = [name for form, name in enumerate(forms) if c("forms", hand) >> form & 1]
        return [
            c("is_win", hand) == 1,
            won,
            [split(it, forms) for it in splits[0 : c("splits", hand, splits, 3)]],
        ]
    seen = counts(rules, seen)
    if ask == "analyze":
        by_form = [[name, library.hupai_shanten_of(hand, form)] for form, name in enumerate(forms)]
        discards, quads = (
            filled("discard_list", "discards", hand, seen),
            filled("quad_list", "quads", hand, seen),
        )
        return [
            c("shanten", hand),
            [row for row in by_form if row[1] >= -1],
            names(c("spare", hand)),
            [[NAMES[it.discard], *standing(it)] for it in discards.discards[0 : discards.count]],
            [[it.meld.shape == 3, *standing(it.after)] for it in quads.quads[0 : quads.count]],
        ]
    if ask == "calls":
        it = filled("call_list", "calls", hand, c("kind_parse", tile), seen)
        calls = [
            [
                *standing(call.best),
                NAMES[call.best.discard] if call.best.discard >= 0 else None,
                names(call.forbidden),
            ]
            for call in it.calls[0 : it.count]
        ]
        return [it.wins, *standing(getattr(it, "pass")), calls]
    it = filled("advice", "plan", hand, seen, draws, detours)
    discards = [[NAMES[row.discard], row.shanten, row.win, row.ready] for row in it.discards[0 : it.count]]
    return [it.win, it.ready, discards, it.draws, it.detours, it.has_won, it.is_narrowed]


def split(it, forms):
    tiles = (NAMES[kind] for kind in it.kinds)
    groups = [[next(tiles) for _ in range(size)] for size in it.sizes[0 : it.group_count]]
    return [
        forms[it.form],
        groups,
        [name for name, copies in zip(NAMES, it.wildcards, strict=True) for _ in range(copies)],
    ]
