/** `Rules`, and the `rules` option that every question takes. */

import { refusal } from "./errors.js";
import { checkOptions, typed } from "./input.js";
import { namedRules, RULES_KEYS, SWITCHES, withSwitches } from "./quick.js";
import type { Switches } from "./types.js";
import * as native from "./wasm/whole.js";

/** A built-in name, the bytes of a rule file, or other `Rules`. In Node, also the path of a `.toml` file. */
export type RulesSource = string | URL | Uint8Array | Rules;

export interface RulesOptions extends Switches {
  /** The default is `basic`. */
  rules?: RulesSource | undefined;
}

interface About {
  name: string;
  kinds: string[];
  forms: string[];
  winSize: number;
  takesVoid: boolean;
  void: string | null;
  wild: string[];
  fifthCopy: boolean;
  hasFuriten: boolean;
  text: string;
}

type PathReader = (path: string | URL, mostBytes: number) => Uint8Array;

let readPath: PathReader = () => {
  throw refusal("Rules", "only Node reads a path: fetch the file, and give its text to Rules.fromText");
};

const named = namedRules(native);
let builtInNames: readonly string[] | undefined;

/** The names of the built-in rule sets. */
export function ruleSets(): readonly string[] {
  return (builtInNames ??= Object.freeze(native.ruleSets() as string[]));
}

/** The crate's decoder would add a sixth to the download. No UTF-8 begins as these byte-order marks do. */
const UTF_16: Partial<Record<number, string>> = { 0xff: "utf-16le", 0xfe: "utf-16be" };

function compile(file: Uint8Array): number {
  return native.compile(new TextDecoder(UTF_16[file[0] ?? 0]).decode(file.subarray(0, native.bytesToRead())));
}

/** @internal */
export function numberOfRules(source: RulesSource | undefined): number {
  if (source === undefined || (typeof source === "string" && ruleSets().includes(source)))
    return named(source);
  if (source instanceof Rules) return source.number;
  if (source instanceof Uint8Array) return compile(source);
  const isPath = source instanceof URL || (typeof source === "string" && native.isPath(source));
  return isPath ? compile(readPath(source, native.bytesToRead())) : named(source);
}

/** One for each number, so that equal rules are the same object. */
const made = new Map<number, Rules>();

/** @internal The rules that some options ask for. `others` are the keys that they may have besides. */
export function rulesOf(options: RulesOptions, others: readonly string[] = []): Rules {
  checkOptions(options, [...RULES_KEYS, ...others]);
  return new Rules(options.rules, { void: options.void, wild: options.wild, fifthCopy: options.fifthCopy });
}

/** A rule set with its switches. Equal rules are one object, so `===` compares them. */
export class Rules {
  /** @internal */
  static readPathsWith(reader: PathReader): void {
    readPath = reader;
  }
  /** @internal */
  readonly number!: number;
  readonly name!: string;
  /** The kinds in play. */
  readonly kinds!: readonly string[];
  /** The forms that win. */
  readonly forms!: readonly string[];
  /** The tiles in a win. */
  readonly winSize!: number;
  /** Whether a void suit may be declared. */
  readonly takesVoid!: boolean;
  /** The suit that a win must lack. */
  readonly void!: string | null;
  /** The kinds that stand for any tile. */
  readonly wild!: readonly string[];
  /** Whether a win may have more than four copies of a kind. */
  readonly fifthCopy!: boolean;
  /** Whether a hand in furiten may win only by self-draw. That is so in the Japanese games, which ban swap calls. */
  readonly hasFuriten!: boolean;
  readonly #text: string = "";

  constructor(rules?: RulesSource, switches: Switches = {}) {
    checkOptions(switches, SWITCHES);
    const number = withSwitches(native, numberOfRules(rules), switches);
    const known = made.get(number);
    if (known) return known;
    const { text, ...about } = native.aboutRules(number) as About;
    for (const list of [about.kinds, about.forms, about.wild]) Object.freeze(list);
    this.#text = text;
    Object.defineProperty(this, "number", { value: number, enumerable: false });
    Object.freeze(Object.assign(this, about));
    made.set(number, this);
  }

  /** Compiles the text of a rule file. Its tables are never freed, but files that say the same share them. */
  static fromText(text: string, switches: Switches = {}): Rules {
    const start = typed("a rule file's text", text, "string").slice(0, native.bytesToRead());
    return new Rules(new TextEncoder().encode(start), switches);
  }

  toString(): string {
    return this.#text;
  }
}
