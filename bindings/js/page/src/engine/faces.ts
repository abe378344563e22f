/** Tiles with their red fives, as they are shown and as they are written in a link. */

import type { Face, Faces } from "hupai";

export const NO_FACES: Faces = { tiles: [], melds: [], wildcards: 0 };

export function plain(tile: string): Face {
  return { tile, red: false };
}

export function allOf({ tiles, melds }: Faces): Face[] {
  return [...tiles, ...melds.flatMap((meld) => meld.tiles)];
}

/** In mpsz, with 0 for a red five and each suit once after a stretch of its digits. */
export function spelled(tiles: Face[]): string {
  return tiles
    .map(
      ({ tile, red }, at) =>
        (red ? "0" : tile.charAt(0)) + (tiles[at + 1]?.tile[1] === tile[1] ? "" : tile.charAt(1)),
    )
    .join("");
}

export function written({ tiles, melds, wildcards }: Faces): string {
  const called = melds.map((meld) =>
    meld.concealed ? `{${spelled(meld.tiles)}}` : `[${spelled(meld.tiles)}]`,
  );
  return spelled(tiles) + "*".repeat(wildcards) + called.join("");
}

export function sorted(tiles: Face[]): Face[] {
  const place = ({ tile }: Face) => 10 * "mpsz".indexOf(tile.charAt(1)) + Number(tile[0]);
  return tiles.toSorted((a, b) => place(a) - place(b));
}

/** The crate knows no red fives. These put them back on its tiles, each once. */
export class Reds {
  readonly left: string[];

  constructor(faces: Face[]) {
    this.left = faces.filter((face) => face.red).map((face) => face.tile);
  }

  on = (face: Face): Face => {
    const at = face.red ? -1 : this.left.indexOf(face.tile);
    return at < 0 ? face : { tile: this.left.splice(at, 1).join(), red: true };
  };
}
