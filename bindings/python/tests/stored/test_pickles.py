"""Pickles of format 1, as commit df61cb2 wrote them. They are never edited to fit a later change."""

import base64
import json
import pickle
from pathlib import Path

import pytest

PICKLES = [json.loads(line) for line in Path(__file__).with_name("pickles.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", PICKLES, ids=lambda case: case["repr"][:30])
def test_pickles_open_whole(case):
    value = pickle.loads(base64.b64decode(case["pickle"]))
    assert repr(value) == case["repr"]
    if case["answers"]:
        assert {"shanten": value.shanten(), "useful": list(value.useful())} == case["answers"]
