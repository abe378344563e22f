/** The reader's hand as the lesson takes it: what the machine reads, and what is decided beside the machine. */

import type { Hand } from "hupai";

import { hupai } from "./library";
import { attempt } from "./outcome";
import type { Scene } from "./scene";

/** So many splits are searched for one that the table can read. */
const MOST_SPLITS = 50;

export type Reading = ReturnType<typeof reading>;

/** What the wild tiles of a win stand for. The table reads at most four copies, so a win without a fifth comes first. */
function standIns(hand: Hand): string[] {
  const splits = hand.splits({ limit: MOST_SPLITS });
  const hasNoFifth = (tiles: string[]) =>
    tiles.every((tile) => tiles.filter((it) => it === tile).length <= 4);
  return (splits.find(({ groups }) => hasNoFifth(groups.flat())) ?? splits[0])?.wildcards ?? [];
}

export function reading(scene: Scene) {
  const { tiles, melds, wildcards } = attempt(() => scene.faces("hand")).value ?? scene.read("");
  const { value: hand, refusal } = attempt(() => scene.hand());
  const tame = tiles.map(({ tile }) => tile).filter((tile) => !scene.rules.wild.includes(tile));
  const isAfterCall = attempt(() => scene.barred()).value !== undefined;
  const added = hand ? standIns(hand) : [];
  return {
    /** Why it is no hand. */
    refusal: scene.position.hand.trim() ? refusal : undefined,
    isWin: hand !== undefined && hand.isWin() && !isAfterCall,
    isAfterCall,
    isFull: hand?.mustDiscard ?? false,
    size: tiles.length + wildcards,
    melds: melds.length,
    start: hand && hupai.startOf(hand),
    wildTiles: tiles.length + wildcards - tame.length,
    standIns: added,
    /** What the machine reads. */
    tiles: [...tame, ...added],
  };
}
