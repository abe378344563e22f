import json
import re
import subprocess
from pathlib import Path

COMMAND = Path(__file__).parents[2] / "target/debug/hupai"


def on_the_command_line(asked):
    words = [asked[key] for key in ("ask", "hand", "tile") if key in asked]
    for key, value in asked.items():
        if key not in ("ask", "hand", "tile"):
            words.append(f"--{key.replace('_', '-')}" + ("" if value is True else f"={value}"))
    words += ["--max-splits=3"] if asked["ask"] == "check" else []
    done = run(*words, "--json")
    if done.returncode == 2:
        return {"error": done.stderr.strip()}
    record = json.loads(done.stdout)
    if asked["ask"] == "analyze" and "discards" in record:
        rows = re.findall(r"^(\d[mpsz]) +(-?\d+) ", run(*words).stdout, re.MULTILINE)
        assert rows == [(row["tile"], str(row["shanten"])) for row in record["discards"]], asked
    return answer(asked["ask"], record)


def run(*words):
    return subprocess.run([COMMAND, *words], check=False, capture_output=True, text=True)


def standing(it):
    return [it["shanten"], [useful["tile"] for useful in it["useful"]], it["live"]]


def answer(ask, it):
    if ask == "count":
        return [it[key] for key in ("deals", "patterns", "total_deals", "total_patterns")]
    if ask == "waits":
        return [it["ready_deals"], [[row["tile"], row["deals"], row["probability"]] for row in it["waits"]]]
    if ask == "check":
        return [
            it["win"],
            it["forms"],
            [[row["form"], row["groups"], row["wildcards"]] for row in it["splits"]],
        ]
    if ask == "analyze":
        return [
            it["shanten"],
            [[form["name"], form["shanten"]] for form in it["by_form"]],
            it["spare"],
            [[row["tile"], *standing(row)] for row in it.get("discards", [])],
            [[row["concealed"], *standing(row)] for row in it.get("quads", [])],
        ]
    if ask == "calls":
        return [
            it["win"],
            *standing(it["pass"]),
            [[*standing(row), row["discard"], row["forbidden"]] for row in it["calls"]],
        ]
    discards = [[row[key] for key in ("tile", "shanten", "win", "ready")] for row in it.get("discards", [])]
    return [it["win"], it["ready"], discards, it["draws"], it["detours"], it["won"], it["narrowed"]]
