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


def test_a_called_run_of_format_1_opens_and_can_be_stored_again():
    # The calls that commit 5199a40 wrote.
    stored = b"chupai\nHand\n(V1s[123p]\nccopy_reg\n__newobj_ex__\n(chupai\nRules\n(Vsanma\nt(dtRtR."
    hand = pickle.loads(stored)
    assert (repr(hand), hand.useful()) == ("Hand('1s[123p]', rules='sanma')", ("1s",))
    assert pickle.loads(pickle.dumps(hand)) == hand


def test_a_narrowed_plan_of_format_1_says_so():
    assert pickle.loads(
        b"\x80\x02chupai._results\n_NarrowedAdvice\n(K\x00K\x00]K\x0cK\x00\x89t\x81."
    ).is_narrowed
