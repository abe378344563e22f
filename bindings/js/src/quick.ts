/** The questions that need no `Hand`. Both WebAssembly modules have them. */

import { checkOptions, kinds, nativeTiles, optional } from "./input.js";
import type { Discard, Switches, Tiles } from "./types.js";
import type * as lite from "./wasm/lite.js";

type Native = Pick<
  typeof lite,
  "ask" | "askOfCounts" | "roomForCounts" | "discards" | "rulesNamed" | "switched"
>;

type Options<Source> = Switches & { rules?: Source | undefined };

export interface QuickQuestions<Source> {
  isWin: (hand: Tiles, options?: Options<Source>) => boolean;
  /** The fewest tiles to add before the hand holds a win, less one: -1 is a win and 0 is ready. */
  shanten: (hand: Tiles, options?: Options<Source>) => number;
  /** The kinds of which one more copy lowers the shanten. */
  useful: (hand: Tiles, options?: Options<Source>) => string[];
  /** The kinds of which one copy fewer leaves the hand as close to a win. */
  spare: (hand: Tiles, options?: Options<Source>) => string[];
  /** For 3n + 2 tiles, the discards, best first: by shanten, by live useful copies, and then the least connected. */
  discards: (hand: Tiles, options?: Options<Source> & { seen?: Tiles | undefined }) => Discard[];
}

/** @internal */
export const Question = { isWin: 0, shanten: 1, useful: 2, spare: 3 } as const;
/** @internal */
export const SWITCHES = ["void", "wild", "fifthCopy"];
/** @internal */
export const RULES_KEYS = ["rules", ...SWITCHES];

/** @internal Finds built-in rules, and remembers their usual spellings. */
export function namedRules(native: Native): (name: string | undefined) => number {
  const numbers = new Map<string | undefined, number>();
  return (name) => {
    let number = numbers.get(name);
    if (number === undefined) {
      number = native.rulesNamed(optional("rules", name, "string"));
      if (name === name?.trim()) numbers.set(name, number);
    }
    return number;
  };
}

/** @internal */
export function withSwitches(
  native: Native,
  rules: number,
  { void: suit, wild, fifthCopy }: Switches,
): number {
  if (suit == null && wild == null && fifthCopy == null) return rules;
  return native.switched(
    rules,
    optional("void", suit, "string"),
    wild == null ? undefined : nativeTiles(wild),
    optional("fifthCopy", fifthCopy, "boolean"),
  );
}

/** @internal The names of a set of kinds, which has a bit for each. */
export function namesOf(bits: number): string[] {
  const names: string[] = [];
  // Bit operations take 32 bits, and there are 34.
  for (let first = 0, word = bits | 0; first <= 32; first += 32, word = (bits / 2 ** 32) | 0) {
    for (; word !== 0; word &= word - 1) names.push(kinds[first + 31 - Math.clz32(word & -word)] as string);
  }
  return names;
}

/** @internal */
export function discardsOf(numbers: Float64Array): Discard[] {
  return Array.from({ length: numbers.length / 4 }, (_, row) => {
    const [kind = 0, shanten = 0, useful = 0, live = 0] = numbers.subarray(4 * row);
    return { tile: kinds[kind] as string, shanten, useful: namesOf(useful), live };
  });
}

function isSmall(count: unknown): count is number {
  return typeof count === "number" && (count & 7) === count;
}

/** Copies 34 counts, four to a word. It gives up at one that is not a small whole number. */
function copyCounts(counts: readonly unknown[], words: Int32Array): boolean {
  for (let kind = 0; kind < 32; kind += 4) {
    const a = counts[kind],
      b = counts[kind + 1],
      c = counts[kind + 2],
      d = counts[kind + 3];
    if (!(isSmall(a) && isSmall(b) && isSmall(c) && isSmall(d))) return false;
    words[kind >> 2] = a | (b << 8) | (c << 16) | (d << 24);
  }
  const a = counts[32],
    b = counts[33];
  if (!(isSmall(a) && isSmall(b))) return false;
  words[8] = a | (b << 8);
  return true;
}

/** @internal */
export function quickQuestions<Source>(
  native: Native,
  numberOfRules: (source: Source | undefined) => number,
): QuickQuestions<Source> {
  const NO_OPTIONS: Options<Source> = {};
  let room: Uint8Array = new Uint8Array();
  let roomInWords: Int32Array = new Int32Array();

  function rulesOf(options: Options<Source>, known: readonly string[]): number {
    checkOptions(options, known);
    return withSwitches(native, numberOfRules(options.rules), options);
  }

  function ask(question: number, hand: Tiles, options: Options<Source> = NO_OPTIONS): number {
    const rules = rulesOf(options, RULES_KEYS);
    if (room.length === 0) {
      room = native.roomForCounts();
      roomInWords = new Int32Array(room.buffer, room.byteOffset, room.length / 4);
    }
    let answer = NaN;
    if (Array.isArray(hand)) {
      if (hand.length === 34 && copyCounts(hand, roomInWords)) answer = native.askOfCounts(rules, question);
    } else if (hand instanceof Uint8Array && hand.length === 34) {
      room.set(hand);
      answer = native.askOfCounts(rules, question);
    }
    return Number.isNaN(answer) ? native.ask(rules, question, nativeTiles(hand)) : answer;
  }

  return {
    isWin: (hand, options) => ask(Question.isWin, hand, options) === 1,
    shanten: (hand, options) => ask(Question.shanten, hand, options),
    useful: (hand, options) => namesOf(ask(Question.useful, hand, options)),
    spare: (hand, options) => namesOf(ask(Question.spare, hand, options)),
    discards(hand, options = {}) {
      const rules = rulesOf(options, [...RULES_KEYS, "seen"]);
      return discardsOf(native.discards(rules, nativeTiles(hand), nativeTiles(options.seen ?? "")));
    },
  };
}
