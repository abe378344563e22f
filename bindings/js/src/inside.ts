/** What a picture of the method needs. State numbers and their words may change between releases: never store them. */

import { type DealOptions, ofDeals } from "./deal.js";
import type { Hand } from "./hand.js";
import { typed } from "./input.js";
import { type RulesOptions, type RulesSource, Rules, rulesOf } from "./rules.js";
import * as native from "./wasm/whole.js";

export interface State {
  /** The next state, by the copies read: 0 to 4. */
  next: number[];
  accepts: boolean;
  /** The forms that accept here. */
  forms: string[];
  /** What it remembers, in English. A `|` parts two ways to read the same tiles. */
  description: string;
}

/** The automaton of the wins. It checks only shapes: not a hand's size, the kinds in play, a void suit or wild kinds. */
export interface Table {
  name: string;
  start: number;
  /** The state from which no hand wins. */
  dead: number;
  /** What it reads, in order: the copies of each kind, and 0 at each gap, which is `null` here and ends all runs. */
  tape: (string | null)[];
  states: State[];
}

/** What came into a cell from the one in the layer before that has `state`, and `copies` fewer tiles. */
export interface Flow {
  state: number;
  copies: number;
  /** The ways to draw those copies. */
  ways: number;
  deals: bigint;
}

/** The deals that have read so many tiles and come to one state. */
export interface Cell {
  state: number;
  tiles: number;
  deals: bigint;
  /** Only cells of the last layer win. Their deals add up to those of `count`. */
  isWin: boolean;
  flows: Flow[];
}

/** The live cells once one more kind has been read. */
export interface Layer {
  tile: string;
  cells: Cell[];
}

export interface Face {
  tile: string;
  /** Whether it was typed as a red five. */
  red: boolean;
}

export interface Faces {
  /** The loose tiles, in the order typed. */
  tiles: Face[];
  melds: { tiles: Face[]; concealed: boolean }[];
  wildcards: number;
}

type FlowRow = [state: number, copies: number, ways: number, deals: string];
type CellRow = [state: number, tiles: number, deals: string, isWin: boolean, flows: FlowRow[]];

export function table(rules?: RulesSource): Table {
  return native.table(new Rules(rules).number) as Table;
}

/** The state of `table` in which a hand's concealed tiles start, once its melds have been read. */
export function startOf(hand: Hand): number {
  return native.startOf(hand.rules.number, hand.text);
}

/** The outer loop of `count`, with a layer for each kind in play. It takes no wild kinds. */
export function layers(options: DealOptions = {}): Layer[] {
  const rows = JSON.parse(ofDeals(options, [], native.layers)) as [string, CellRow[]][];
  return rows.map(([tile, cells]) => ({
    tile,
    cells: cells.map(([state, tiles, deals, isWin, flows]) => ({
      state,
      tiles,
      deals: BigInt(deals),
      isWin,
      flows: flows.map(([state, copies, ways, deals]) => ({ state, copies, ways, deals: BigInt(deals) })),
    })),
  }));
}

/** Reads any tiles in any notation, whether or not they make a hand, and keeps their red fives. */
export function readTiles(text: string, options: RulesOptions = {}): Faces {
  return native.readTiles(rulesOf(options).number, typed("the text", text, "string")) as Faces;
}
