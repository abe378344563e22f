"""Walks any table: hupai tables exact-taiwan --json | python3 examples/walk_table.py hand 131"""

import json
import sys

table = json.load(sys.stdin)
start, copies = sys.argv[1:]
state = table["starts"][start]
for digit in copies:
    state = table["transitions"][state][int(digit)]
    print(digit, state, table["descriptions"][state])
print("accepted" if state in table["accepting"] else "not accepted")
