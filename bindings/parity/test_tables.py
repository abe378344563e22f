"""The manual's short program walks every table as the command does."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PROGRAM = ROOT / "examples/walk_table.py"


def printed(*words, given=None):
    return subprocess.run(words, input=given, capture_output=True, text=True, check=True).stdout


def tables(*words):
    return printed(ROOT / "target/debug/hupai", "tables", "--json", *words)


def test_the_manual_shows_the_program():
    _, code = PROGRAM.read_text().split("\n\n", 1)
    assert len(code.splitlines()) <= 10
    assert code in (ROOT / "docs/how-it-works.md").read_text(encoding="utf-8")


def test_it_walks_each_table():
    names = [table["name"] for table in json.loads(tables())["tables"]]
    assert {name.split("-")[0] for name in names} == {"exact", "contains", "distance"}
    for name in names:
        walk = json.loads(tables(name, "--trace", "11122345678999m"))["walks"][0]
        copies = "".join(str(step["copies"]) for step in walk["steps"])
        *steps, verdict = printed(
            sys.executable, PROGRAM, walk["start"], copies, given=tables(name)
        ).splitlines()
        assert steps == [f"{step['copies']} {step['to']} {step['description']}" for step in walk["steps"]]
        assert (verdict == "accepted") == walk["accepted"]
