/** What goes in and what comes out. A tile that comes out is its name, such as "5m". */

/** A name in any notation, or a kind from 0 to 33. */
export type Tile = string | number;

/** Text such as "340m55z", one kind, a list of names or kinds, or 34 counts. */
export type Tiles = Tile | Iterable<Tile>;

export interface Switches {
  /** The suit that a win must lack: "m", "p" or "s". */
  void?: string | null | undefined;
  /** One or two kinds that stand for any tile. None turns off those of a rule file. */
  wild?: Tiles | undefined;
  /** Whether a win may have more than four copies of a kind. */
  fifthCopy?: boolean | undefined;
}

/** Is told the share of some work that is done, from 0 to 1. If it gives `false`, the work throws `Stopped`. */
export type Progress = (done: number) => unknown;

/** One way to divide the concealed tiles of a win. */
export interface Split {
  form: string;
  /** The form's own groups, in the order of its parts. */
  groups: string[][];
  /** The tiles that the wildcards stand for. */
  wildcards: string[];
}

/** How a hand stands. `live` counts the copies of the useful tiles that are still unseen. */
export interface Standing {
  shanten: number;
  useful: string[];
  live: number;
}

export interface Discard extends Standing {
  tile: string;
}

/** A draw that leaves more live useful tiles, and the best discard after it. */
export interface Improvement {
  draw: string;
  discard: Discard;
}

/** A quad on one's own turn, and how the hand stands before the replacement draw. */
export interface Quad extends Standing {
  meld: string;
  concealed: boolean;
}

/** A call, and how the hand stands after the best discard that the rules allow. */
export interface Call extends Standing {
  meld: string;
  /** A quad has none. */
  discard: Discard | null;
  /** The held kinds that it may not discard, where the rules ban swap calls. */
  forbidden: string[];
}

/** Whether a discard wins, how the hand stands if it passes, and its calls, best first. */
export interface Calls extends Standing {
  wins: boolean;
  calls: Call[];
}

export interface Fraction {
  numerator: bigint;
  denominator: bigint;
}

/** By the number of draws, the chance that all the tiles so far hold a win. */
export interface Odds {
  wall: number;
  byDraw: { draws: number; wins: bigint; total: bigint; probability: number }[];
  expectedDraws: Fraction | null;
}

/** A first discard, with the chances to win and to be ready after it. */
export interface Choice {
  tile: string;
  shanten: number;
  win: number;
  ready: number;
}

/** The chances of a hand after its best discard, and all its discards, best first. */
export interface Advice {
  win: number;
  ready: number;
  discards: Choice[];
  draws: number;
  detours: number;
  hasWon: boolean;
  /** Whether the hand was too far for the whole model, so that the chances are rough. */
  isNarrowed: boolean;
}

/** A deal is a set of physical tiles. A pattern is a distinct hand, whichever copies it has. */
export interface Count {
  deals: bigint;
  patterns: bigint;
}

/** The wins among all the hands. One that fits two forms counts once, and is in `overlap`. */
export interface Wins extends Count {
  totalDeals: bigint;
  totalPatterns: bigint;
  /** The share of the deals that win. */
  probability: number;
  forms: Record<string, Count>;
  overlap: Count;
}

/** The wins out of another set of tiles. */
export interface CustomWins extends Count {
  totalDeals: bigint;
}

/** The ready deals of a hidden hand, and by kind those that wait on it. The lone ones wait on no other kind. */
export interface Waits {
  readyDeals: bigint;
  deals: Record<string, bigint>;
  loneReadyDeals: bigint;
  loneDeals: Record<string, bigint>;
  probabilities: Record<string, number>;
  /** How many times each deal that is not lone counts in the `probabilities`. */
  goodWaits: number;
}
