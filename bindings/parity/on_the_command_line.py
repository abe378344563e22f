import json
import subprocess
from pathlib import Path

COMMAND = Path(__file__).parents[2] / "target/release/hupai"


def on_the_command_line(asked):
    words = [asked[key] for key in ("ask", "hand", "tile") if key in asked]
    for key, value in asked.items():
        if key not in ("ask", "hand", "tile"):
            words.append(f"--{key.replace('_', '-')}" + ("" if value is True else f"={value}"))
    words += ["--json", *(["--max-splits=3"] if asked["ask"] == "check" else [])]
    done = subprocess.run([COMMAND, *words], check=False, capture_output=True, text=True)
    return (
        {"error": done.stderr.strip()}
        if done.returncode == 2
        else answer(asked["ask"], json.loads(done.stdout))
    )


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
            [[*standing(row), row["forbidden"]] for row in it["calls"][:5]],
        ]
    discards = [[row[key] for key in ("tile", "shanten", "win", "ready")] for row in it.get("discards", [])]
    return [it["win"], it["ready"], discards, it["draws"], it["detours"], it["won"]]
