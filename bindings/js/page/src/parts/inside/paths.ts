/** The reader's hand, followed through the table and through the layers. */

import type { Cell, Layer, Table } from "hupai";

export type Copies = (tile: string | null) => number;

/** A gap has no copies. */
export function copiesIn(tiles: string[]): Copies {
  return (place) => tiles.filter((tile) => tile === place).length;
}

/** The state before each place of the tape, and then the last. It ends early in the dead state. */
export function walk({ dead, tape, states }: Table, start: number, copies: Copies): number[] {
  const path = [start];
  let state = start;
  for (const place of tape) {
    if (state === dead) break;
    state = states[state]?.next[copies(place)] ?? dead;
    path.push(state);
  }
  return path;
}

/** The hand's cell in each layer, for as long as it has one. */
export function cellsOf(layers: Layer[], start: number, copies: Copies): Cell[] {
  const path: Cell[] = [];
  for (const { tile, cells } of layers) {
    const { state, tiles } = path.at(-1) ?? { state: start, tiles: 0 };
    const read = copies(tile);
    const cell = cells.find(
      (it) =>
        it.tiles === tiles + read && it.flows.some((flow) => flow.state === state && flow.copies === read),
    );
    if (!cell) break;
    path.push(cell);
  }
  return path;
}

export function sum(items: { deals: bigint }[]): bigint {
  return items.reduce((total, item) => total + item.deals, 0n);
}
