"""Prints the most stack that any chain of calls takes, from the file of GCC's `-fcallgraph-info=su`."""

import re
import sys
from pathlib import Path

graph = Path(sys.argv[1]).read_text()
frames = {name: int(size) for name, size in re.findall(r'title: "([^"]+)" label: "[^"]*?(\d+) bytes', graph)}
calls: list[tuple[str, str]] = re.findall(r'sourcename: "([^"]+)" targetname: "([^"]+)"', graph)


def deepest(function: str) -> int:
    below = (deepest(callee) for caller, callee in calls if caller == function)
    return frames.get(function, 0) + max(below, default=0)


print(max(map(deepest, frames)))
