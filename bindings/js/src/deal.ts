/** What is asked of all the ways to fill a hand. */

import { Hand } from "./hand.js";
import { checkOptions, items, nativeTiles, optional, typed } from "./input.js";
import { type Rules, type RulesOptions, rulesOf } from "./rules.js";
import type { Count, CustomWins, Fraction, Progress, Tiles, Waits, Wins } from "./types.js";
import * as native from "./wasm/whole.js";

export interface DealOptions extends RulesOptions {
  /** The size of a hand. The default is that of a win. */
  tiles?: number | undefined;
  /** Tiles that are in the hand already. */
  held?: Tiles | undefined;
  /** Tiles that are out of play. */
  seen?: Tiles | undefined;
}

export interface SampleOptions extends DealOptions {
  /** How many hands: one by default, and at most ten million. */
  n?: number | undefined;
  /** Gives the hands that it gives on the command line. */
  seed?: number | bigint | undefined;
  /** Makes all distinct hands equally likely, not each as likely as its deals. */
  patterns?: boolean | undefined;
  progress?: Progress | undefined;
}

/** The default of `tiles` is one less than a win, and three less for each called meld. */
export interface WaitsOptions extends DealOptions {
  /** The hidden hand's melds, as text or as a list. Leave them out of `seen`. */
  called?: string | Iterable<Tiles> | undefined;
  /** A hand with a wait among these kinds is left out. */
  safe?: Tiles | undefined;
  /** How many times a deal counts if it waits on two kinds or more. The default is 5, and 1 gives the plain share. */
  goodWaits?: number | undefined;
}

/** @internal Asks something of the deals that the options describe. `others` are the keys that they may have besides. */
export function ofDeals<T>(
  options: DealOptions,
  others: readonly string[],
  ask: (known: native.Known, rules: Rules) => T,
): T {
  const rules = rulesOf(options, ["tiles", "held", "seen", ...others]);
  const [held, seen] = [nativeTiles(options.held ?? ""), nativeTiles(options.seen ?? "")];
  const known = new native.Known(rules.number, options.tiles ?? undefined, held, seen);
  try {
    return ask(known, rules);
  } finally {
    known.free();
  }
}

/** One that is dropped before its end is freed when it is collected. */
function* each(hands: native.Hands, rules: Rules): Generator<Hand, void> {
  try {
    for (let text; (text = hands.nextText()) !== undefined;) yield new Hand(text, { rules });
  } finally {
    hands.free();
  }
}

/** Counts the ways to fill a hand so that it wins. */
export function count(options: DealOptions = {}): Wins {
  return ofDeals(options, [], (known) => known.count() as Wins);
}

/** Gives each winning pattern that `count` counts, one at a time. */
export function winningHands(options: DealOptions = {}): Generator<Hand, void> {
  return ofDeals(options, [], (known, rules) => each(known.winningHands(), rules));
}

/** Counts the hands at each shanten, from the lowest up. */
export function distribution(
  options: DealOptions & { progress?: Progress | undefined } = {},
): Map<number, Count> {
  return ofDeals(
    options,
    ["progress"],
    (known) => known.distribution(optional("progress", options.progress, "function")) as Map<number, Count>,
  );
}

/** Draws fair random hands at a shanten. */
export function sample(shanten: number, options: SampleOptions = {}): Hand[] {
  return ofDeals(options, ["n", "seed", "patterns", "progress"], (known, rules) => {
    const hands = known.sample(
      shanten,
      options.n ?? undefined,
      options.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0],
      optional("patterns", options.patterns, "boolean") ?? false,
      optional("progress", options.progress, "function"),
    );
    return [...each(hands, rules)];
  });
}

/** Counts the ready deals of a hidden hand by what they wait on. */
export function waits(options: WaitsOptions = {}): Waits {
  return ofDeals(options, ["called", "safe", "goodWaits"], (known) => {
    const called = options.called ?? [];
    const melds = typeof called === "string" ? [called] : items(called).map(nativeTiles);
    const weight = optional("goodWaits", options.goodWaits, "number");
    return known.waits(melds, nativeTiles(options.safe ?? ""), weight) as Waits;
  });
}

/** Counts the wins of some melds and a pair, out of another set of tiles. */
export function countCustom(set: {
  suits: number;
  ranks: number;
  melds: number;
  honours?: number | undefined;
}): CustomWins {
  checkOptions(set, ["suits", "ranks", "melds", "honours"]);
  return native.countCustom(set.suits, set.ranks, set.honours ?? undefined, set.melds) as CustomWins;
}

/** Solves the ZJOI2019 problem "Mahjong", from the judge's input: the expected draws modulo 998244353. */
export function zjoi(problem: string): number {
  return native.zjoi(typed("the problem", problem, "string"));
}

/** The same expected draws, as a fraction. */
export function zjoiExact(problem: string, options: { progress?: Progress | undefined } = {}): Fraction {
  checkOptions(options, ["progress"]);
  return native.zjoiExact(
    typed("the problem", problem, "string"),
    optional("progress", options.progress, "function"),
  ) as Fraction;
}
