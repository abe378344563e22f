/** The whole position, as the text that a link holds. Links are stored data: a key keeps its meaning for good. */

import { EXAMPLES } from "./examples";

export const PARTS = ["hand", "danger", "inside"] as const;
export type Part = (typeof PARTS)[number];

/** The lists of tiles. */
export const ZONES = ["hand", "seen", "discarded", "offer", "safe", "called"] as const;
export type Zone = (typeof ZONES)[number];

const SOURCES = ["rules", "example", "file"] as const;
const SWITCHES = ["void", "wild", "fifth"] as const;
const KEYS = [...SOURCES, ...SWITCHES, ...ZONES, "draws", "weight", "part"] as const;
type Key = (typeof KEYS)[number];

/** A value that is empty is left out of the link, and takes its default. */
export type Position = Record<Key, string>;

/** The keys that choose the rules. */
export type Setup = Pick<Position, "rules" | "file" | (typeof SWITCHES)[number]>;

const EMPTY = Object.fromEntries(KEYS.map((key) => [key, ""])) as Position;
const WELCOME = "rules=riichi&hand=34568m2357p45688s";
export const NO_RULES = { rules: "", example: "", file: "", void: "", wild: "", fifth: "" };
export const NO_TILES = { hand: "", seen: "", discarded: "", offer: "" };

const CHOICES: Partial<Record<Key, readonly string[]>> = {
  part: PARTS,
  example: [...EXAMPLES.keys()],
  fifth: ["on", "off"],
};

/** The position of a link, and the pieces of it that could not be used. Tiles and rules are checked by the crate. */
export function readLink(hash: string): { position: Position; faults: string[] } {
  const position = { ...EMPTY };
  const faults: string[] = [];
  for (const [name, value] of new URLSearchParams(hash.replace(/^#/, "") || WELCOME)) {
    const key = KEYS.find((known) => known === name);
    const rivals = key && SOURCES.some((source) => source === key) ? SOURCES : key ? [key] : [];
    const isChoice = key && (value === "" || (CHOICES[key]?.includes(value) ?? true));
    if (isChoice && rivals.every((rival) => position[rival] === "")) position[key] = value;
    else faults.push(value ? `${name}=${value}` : name);
  }
  if (SOURCES.every((source) => position[source] === "")) position.rules = "riichi";
  return { position, faults };
}

export function linkOf(position: Position): string {
  return `#${new URLSearchParams(KEYS.filter((key) => position[key]).map((key) => [key, position[key]])).toString()}`;
}

export function partOf(position: Position): Part {
  return PARTS.find((part) => part === position.part) ?? "hand";
}

export function setupOf({ rules, example, file, void: suit, wild, fifth }: Position): Setup {
  return { rules, file: EXAMPLES.get(example) ?? file, void: suit, wild, fifth };
}
