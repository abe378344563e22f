/** The whole position, as the text that a link holds. Links are stored data: a key keeps its meaning for good. */

import { EXAMPLES } from "./examples";

export const PARTS = ["hand", "danger", "inside"] as const;
export type Part = (typeof PARTS)[number];

/** The lists of tiles. */
export const ZONES = ["hand", "seen", "discarded", "offer", "theirs", "safe", "called", "passed"] as const;
export type Zone = (typeof ZONES)[number];

const SOURCES = ["rules", "example", "file"] as const;
const SWITCHES = ["void", "wild", "fifth"] as const;
const KEYS = [
  ...SOURCES,
  ...SWITCHES,
  ...ZONES,
  "theirvoid",
  "aftercall",
  "draws",
  "weight",
  "part",
] as const;
type Key = (typeof KEYS)[number];

/** A value that is empty is left out of the link, and takes its default. */
export type Position = Record<Key, string>;

/** What chooses the rules. `example` is only set if there is no such file. */
export type Setup = Pick<Position, (typeof SOURCES)[number] | (typeof SWITCHES)[number]>;

const emptied = <K extends Key>(keys: readonly K[]) =>
  Object.fromEntries(keys.map((key) => [key, ""])) as Record<K, string>;

const WELCOME = "rules=riichi&hand=34568m2357p45688s";
/** The switches that a file can set follow the new one. A void suit stays for as long as the rules have one. */
export const NO_RULES = emptied([...SOURCES, "wild", "fifth"]);
export const NO_TILES = emptied([...ZONES, "theirvoid", "aftercall", "draws"]);
/** What holds only for the hand that it came from. */
export const NO_TURN = emptied(["passed", "aftercall"]);

const CHOICES: Partial<Record<Key, readonly string[]>> = { part: PARTS, fifth: ["on", "off"] };

/** The position of a link, and the pieces of it that could not be used. Tiles and rules are checked by the crate. */
export function readLink(hash: string): { position: Position; faults: string[] } {
  const position = emptied(KEYS);
  const faults: string[] = [];
  for (const [name, value] of new URLSearchParams(hash.replace(/^#/, "") || WELCOME)) {
    const key = KEYS.find((known) => known === name);
    const rivals = key && SOURCES.some((source) => source === key) ? SOURCES : key ? [key] : [];
    const isChoice = key && (value === "" || (CHOICES[key]?.includes(value) ?? true));
    if (isChoice && rivals.every((rival) => position[rival] === "")) position[key] = value;
    else faults.push(value ? `${name}=${value}` : name);
  }
  if (SOURCES.every((source) => position[source] === "")) position.rules = "riichi";
  const example = position.example
    .trim()
    .toLowerCase()
    .replace(/\.toml$/, "");
  if (EXAMPLES.has(example)) position.example = example;
  return { position, faults };
}

export function linkOf(position: Position): string {
  return `#${new URLSearchParams(KEYS.filter((key) => position[key]).map((key) => [key, position[key]])).toString()}`;
}

export function partOf(position: Position): Part {
  return PARTS.find((part) => part === position.part) ?? "hand";
}

export function setupOf({ rules, example, file, void: suit, wild, fifth }: Position): Setup {
  const text = EXAMPLES.get(example);
  return { rules, example: text ? "" : example, file: text ?? file, void: suit, wild, fifth };
}
