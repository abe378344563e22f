/** The reader's hand, followed through the table and through the layers. */

import type { Cell, Faces, Layer, Table } from "hupai";

export type Copies = (tile: string | null) => number;

/** A called meld is read as three more tiles of the hand. A gap has no copies. */
export function copiesIn({ tiles, melds }: Faces): Copies {
  const all = [...tiles, ...melds.flatMap((meld) => meld.tiles.slice(0, 3))];
  return (tile) => all.filter((face) => face.tile === tile).length;
}

/** The state before each place of the tape, and then the last. It ends early in the dead state. */
export function walk({ start, dead, tape, states }: Table, copies: Copies): number[] {
  const path = [start];
  let state = start;
  for (const place of tape) {
    state = states[state]?.next[copies(place)] ?? dead;
    path.push(state);
    if (state === dead) break;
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
