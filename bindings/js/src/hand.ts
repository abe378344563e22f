/** `Hand`, and what is asked of it. */

import { checkOptions, type NativeTiles, nativeTiles, optional, tileText, typed } from "./input.js";
import { discardsOf, namesOf, Question } from "./quick.js";
import { type Rules, type RulesOptions, rulesOf } from "./rules.js";
import type {
  Advice,
  Calls,
  Discard,
  Improvement,
  Odds,
  Progress,
  Quad,
  Split,
  Tile,
  Tiles,
} from "./types.js";
import * as native from "./wasm/whole.js";

interface SeenOptions {
  /** The visible tiles that are not the hand's own. */
  seen?: Tiles | undefined;
}

export interface PlanOptions extends SeenOptions {
  /** Up to 30. The default is 12, or the wall if that is less. */
  draws?: number | undefined;
  /** How many kept tiles need not lower the shanten, up to 3. The default is what a fixed amount of work allows. */
  detours?: number | undefined;
  /** In bytes. The default is 1 GiB. */
  memoryLimit?: number | undefined;
  /** What a win is worth. The answers are then expected values. */
  value?: ((win: Hand, lastTile: string) => number) | undefined;
  progress?: Progress | undefined;
}

interface About {
  tiles: string[];
  counts: number[];
  melds: string[];
  wildcards: number;
  assumedMelds: number;
  mustDiscard: boolean;
}

/** The draws of a plan that names none, unless the wall has fewer. */
export function usualDraws(): number {
  return native.usualDraws();
}

function seenOf(options: SeenOptions, others: readonly string[] = []): NativeTiles {
  checkOptions(options, ["seen", ...others]);
  return nativeTiles(options.seen ?? "");
}

/** A hand under some rules. It never changes: a move gives a new hand. */
export class Hand {
  readonly rules: Rules;
  /** Sorted mpsz, such as "345m55z*[789s]". */
  readonly text: string;

  constructor(tiles: Tiles, options: RulesOptions = {}) {
    this.rules = rulesOf(options);
    this.text = native.handText(this.rules.number, nativeTiles(tiles));
    Object.freeze(this);
  }

  /** Its concealed tiles, without the wildcards. */
  get tiles(): string[] {
    return this.#about().tiles;
  }

  /** The same, as 34 counts. */
  get counts(): number[] {
    return this.#about().counts;
  }

  /** Its called melds as they stand in its text: "[123m]", or "{1111m}" for a concealed quad. */
  get melds(): string[] {
    return this.#about().melds;
  }

  get wildcards(): number {
    return this.#about().wildcards;
  }

  /** The melds that a short hand leaves unnamed, and that are taken as called. */
  get assumedMelds(): number {
    return this.#about().assumedMelds;
  }

  /** Whether it has 3n + 2 tiles. If not, it draws next. */
  get mustDiscard(): boolean {
    return this.#about().mustDiscard;
  }

  isWin(): boolean {
    return this.#ask(Question.isWin) === 1;
  }

  /** The forms in which it wins. */
  forms(): string[] {
    return native.forms(this.rules.number, this.text) as string[];
  }

  /** The ways to divide a win, up to `limit` of them: 1,000 by default. */
  splits(options: { limit?: number | undefined } = {}): Split[] {
    checkOptions(options, ["limit"]);
    return native.splits(this.rules.number, this.text, options.limit ?? undefined) as Split[];
  }

  /** The fewest tiles to add before it holds a win, less one: -1 is a win and 0 is ready. */
  shanten(): number {
    return this.#ask(Question.shanten);
  }

  /** The shanten towards each form that is open to it. */
  shantenByForm(): Record<string, number> {
    return native.shantenByForm(this.rules.number, this.text) as Record<string, number>;
  }

  /** The kinds of which one more copy lowers the shanten. */
  useful(): string[] {
    return namesOf(this.#ask(Question.useful));
  }

  /** The kinds of which one copy fewer leaves it as close to a win. */
  spare(): string[] {
    return namesOf(this.#ask(Question.spare));
  }

  /** Whether it is ready, and waits on one of its player's own discards. At 3n + 2, once it has discarded `after`. */
  isFuriten(discarded: Tiles, options: { after?: Tile | undefined } = {}): boolean {
    checkOptions(options, ["after"]);
    const after = options.after == null ? undefined : tileText(options.after);
    return native.isFuriten(this.rules.number, this.text, nativeTiles(discarded), after);
  }

  /** The live copies of each kind in play. */
  wall(options: SeenOptions = {}): Record<string, number> {
    return native.wall(this.rules.number, this.text, seenOf(options)) as Record<string, number>;
  }

  /** The live copies of each useful kind. */
  live(options: SeenOptions = {}): Record<string, number> {
    const useful = this.useful();
    return Object.fromEntries(Object.entries(this.wall(options)).filter(([tile]) => useful.includes(tile)));
  }

  /** For 3n + 2 tiles, the discards, best first: by shanten, by live useful copies, and then the least connected. */
  discards(options: SeenOptions = {}): Discard[] {
    return discardsOf(native.discards(this.rules.number, this.text, seenOf(options)));
  }

  /** For 3n + 1 tiles, the draws that keep the shanten and raise the live useful copies. */
  improvements(options: SeenOptions = {}): Improvement[] {
    return native.improvements(this.rules.number, this.text, seenOf(options)) as Improvement[];
  }

  /** For 3n + 2 tiles, the quads that it can make on its own turn. */
  quads(options: SeenOptions = {}): Quad[] {
    return native.quads(this.rules.number, this.text, seenOf(options)) as Quad[];
  }

  /** What it can do with another player's discard. That tile is not yet among the `seen`. */
  calls(tile: Tile, options: SeenOptions = {}): Calls {
    return native.calls(this.rules.number, this.text, tileText(tile), seenOf(options)) as Calls;
  }

  /** For 3n + 1 tiles, how soon the draws hold a win if every tile is kept. That is an upper bound on real play. */
  odds(options: SeenOptions & { progress?: Progress | undefined } = {}): Odds {
    const seen = seenOf(options, ["progress"]);
    const progress = optional("progress", options.progress, "function");
    return native.odds(this.rules.number, this.text, seen, progress) as Odds;
  }

  /** How often it wins within some draws, and what it should discard, by the model in docs/plan.md. */
  plan(options: PlanOptions = {}): Advice {
    const seen = seenOf(options, ["draws", "detours", "memoryLimit", "value", "progress"]);
    const value = optional("value", options.value, "function");
    return native.plan(
      this.rules.number,
      this.text,
      seen,
      options.draws ?? undefined,
      options.detours ?? undefined,
      options.memoryLimit ?? undefined,
      value &&
        ((win: string, tile: string) => typed("a win's value", value(this.#like(win), tile), "number")),
      optional("progress", options.progress, "function"),
    ) as Advice;
  }

  /** The hand with one more tile. */
  draw(tile: Tile): Hand {
    return this.#moved("draw", tile);
  }

  /** The hand without a tile. */
  discard(tile: Tile): Hand {
    return this.#moved("discard", tile);
  }

  /** The hand once it has made `meld` with another player's discard. */
  call(meld: Tiles, tile: Tile): Hand {
    return this.#moved("call", tile, meld);
  }

  /** The hand with four concealed copies set aside as a quad. */
  declareQuad(tile: Tile): Hand {
    return this.#moved("declareQuad", tile);
  }

  /** The hand with a concealed tile added to its called triplet. */
  addToTriplet(tile: Tile): Hand {
    return this.#moved("addToTriplet", tile);
  }

  equals(other: Hand): boolean {
    return this.rules === other.rules && this.text === other.text;
  }

  toString(): string {
    return this.text;
  }

  #about(): About {
    return native.aboutHand(this.rules.number, this.text) as About;
  }

  #ask(question: number): number {
    return native.ask(this.rules.number, question, this.text);
  }

  #like(text: string): Hand {
    return new Hand(text, { rules: this.rules });
  }

  #moved(move: string, tile: Tile, meld: Tiles = ""): Hand {
    return this.#like(native.moved(this.rules.number, this.text, move, tileText(tile), nativeTiles(meld)));
  }
}
