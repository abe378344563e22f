"""One seeded list of questions must get the same answers and the same refusals from every front end."""

import json
import random
import re
import subprocess
from collections import Counter
from pathlib import Path

import hupai
import pytest

from in_c import in_c
from in_python import in_python
from on_the_command_line import on_the_command_line

HERE = Path(__file__).parent
FILES = [
    str(HERE.parents[1] / f"examples/rules/{name}.toml") for name in ("hongzhong", "honour-runs", "flush")
]
RULES = ["basic", "riichi", "sanma", "hongkong", "mcr", "sichuan", "taiwan", *FILES]
ASKS = ["check", "analyze", "calls", "plan", "count", "waits"]


def question(rng, ask):
    """One that can be answered, as a rule."""
    asked = {"ask": ask, "rules": rng.choice(RULES)}
    rules = hupai.Rules(asked["rules"])
    wall = rng.sample(rules.kinds * 4, 4 * len(rules.kinds))
    if asked["rules"] == "sichuan" and rng.random() < 0.5:
        asked["void"] = rng.choice("mps")
    if rng.random() < 0.2:
        asked["wild"] = wall[0]
    if rng.random() < 0.2:
        asked["fifth_copy"] = True
    if ask in ("count", "waits"):
        asked |= {"held": " ".join(wall[: 2 if ask == "waits" else 9]), "seen": " ".join(wall[10:30])}
        if rng.random() < 0.3:
            asked["tiles"] = rules.win_size - (4 if ask == "waits" else 3)
        if ask == "waits":
            asked |= {"safe": wall[31], "called": rng.choice(["", "999s"])}
            asked |= rng.choice([{}, {"good_waits": 1}, {"good_waits": 2.5}])
        return asked

    hand = hupai.sample(-1, rules=rules, seed=rng.randrange(1000))[0]
    for _ in range(rng.randrange(2 if ask == "check" else 3)):
        hand = hand.discard(rng.choice(hand.tiles))
        tile = next(tile for tile in wall if tile in hand.tiles and hand.tiles.count(tile) < 4)
        calls = hand.calls(tile).calls if not hand.melds else []
        if calls and calls[0].discard:
            hand = hand.call(calls[0].meld, tile)
        elif not hand.melds:
            hand = hand.draw(tile)
        else:
            break
    if len(hand.tiles) % 3 == 2 and (ask == "calls" or ask != "check" and rng.random() < 0.4):
        hand = hand.discard(rng.choice(hand.tiles))
    asked["hand"] = str(hand)
    if ask != "check":
        asked["seen"] = " ".join(wall[:4])
    if ask == "calls":
        asked["tile"] = rng.choice(hand.tiles)
    if ask == "plan":
        asked |= rng.choice([{"draws": 4}, {"draws": 6, "detours": 0}, {"detours": 0}])
    return asked


MISTAKES = {
    "hand": ["11111m", "123m", "12x", "1m[124m]", "8z", "1m[111m][222m][333m][444m][555m][666m]"],
    "seen": ["11111s", "1s*", "9"],
    "held": ["11111s", "[123s]", "1111222233334444555s"],
    "tile": ["12s", "0z"],
    "tiles": [12, 20],
    "safe": ["5m", "0z"],
    "called": ["12s", "[111s][111s]"],
    "good_waits": [0],
    "draws": [31],
    "detours": [4],
    "void": ["m", "z"],
    "wild": ["123s", "5m"],
}


def questions():
    rng = random.Random(1)
    for number in range(600):
        asked = question(rng, ASKS[number % len(ASKS)])
        if rng.random() < 0.3:
            key = rng.choice([key for key in MISTAKES if key in asked or key in ("void", "wild")])
            asked[key] = rng.choice(MISTAKES[key])
        yield asked


QUESTIONS = list(questions())


def in_javascript(questions):
    answers = subprocess.check_output(
        ["node", HERE / "in-javascript.mjs"], input=json.dumps(questions), text=True
    )
    return json.loads(answers)


def comparable(answer):
    """Each front end may say first which argument is at fault, and the command quotes it and names its own flags."""
    if isinstance(answer, dict):
        cause = re.sub(
            r'^((error|(with )?the discard|(the hand and )?(--)?[a-z_]+( and [a-z-]+)?( together)?): )+| \(at ".*"\)$',
            "",
            answer["error"],
        )
        cause = re.sub("(turn (it|them) off) with .*", r"\1", cause)
        return {"error": re.sub("--(draws|detours)", r"\1", cause)}
    return json.loads(json.dumps(answer), parse_float=lambda number: round(float(number), 6))


@pytest.fixture(scope="module")
def expected():
    return [comparable(in_python(asked)) for asked in QUESTIONS]


def test_the_list_has_answers_and_refusals_of_each_kind(expected):
    tally = Counter(
        (asked["ask"], isinstance(answer, dict)) for asked, answer in zip(QUESTIONS, expected, strict=True)
    )
    assert all(tally[ask, is_refused] >= 15 for ask in ASKS for is_refused in (False, True)), tally


@pytest.mark.parametrize(
    "front_end",
    [
        lambda questions: map(on_the_command_line, questions),
        lambda questions: map(in_c, questions),
        in_javascript,
    ],
    ids=["command", "c", "javascript"],
)
def test_each_front_end_agrees_with_python(front_end, expected):
    answers = map(comparable, front_end(QUESTIONS))
    assert [row for row in zip(QUESTIONS, answers, expected, strict=True) if row[1] != row[2]] == []
