/** What a tap does to the position. The crate makes each move, and refuses what cannot be. */

import type { Face, Faces, Hand } from "hupai";

import { NO_TURN, type Position, type Zone } from "../position";
import { plain, Reds, sorted, spelled, written } from "./faces";
import { attempt } from "./outcome";
import { Scene } from "./scene";

export type Edit =
  | { do: "add"; zone: Zone; face: Face }
  | { do: "addWildcard" }
  | { do: "addMeld"; zone: Zone; tiles: Face[]; concealed: boolean }
  | { do: "remove"; zone: Zone; face: Face }
  | { do: "removeWildcard"; zone: Zone }
  | { do: "removeMeld"; zone: Zone; index: number }
  | { do: "discard"; tile: string }
  | { do: "draw"; tile: string }
  | { do: "drawByChance" }
  | { do: "quad"; tile: string; concealed: boolean }
  | { do: "call"; meld: string }
  | { do: "win" }
  | { do: "pass" };

type Changes = Partial<Position>;

export function edited(scene: Scene, edit: Edit): Changes {
  switch (edit.do) {
    case "add":
      return checked(scene, added(scene, edit.zone, edit.face));
    case "addWildcard":
      return rewritten(scene, "hand", ({ wildcards }) => ({ wildcards: wildcards + 1 }));
    case "addMeld": {
      const meld = { tiles: sorted(edit.tiles), concealed: edit.concealed };
      return checked(
        scene,
        rewritten(scene, edit.zone, ({ melds }) => ({ melds: [...melds, meld] })),
      );
    }
    case "remove":
      return rewritten(scene, edit.zone, ({ tiles }) => ({ tiles: without(tiles, edit.face) }));
    case "removeWildcard":
      return rewritten(scene, edit.zone, ({ wildcards }) => ({ wildcards: Math.max(wildcards - 1, 0) }));
    case "removeMeld":
      return rewritten(scene, edit.zone, ({ melds }) => ({ melds: melds.toSpliced(edit.index, 1) }));
    case "discard": {
      const { hand, reds } = moved(scene, scene.hand().discard(edit.tile));
      return { ...added(scene, "discarded", reds.on(plain(edit.tile))), ...NO_TURN, hand };
    }
    case "draw":
      return drawn(scene, edit.tile);
    case "drawByChance":
      return drawnByChance(scene);
    case "quad": {
      const hand = scene.hand();
      return {
        hand: moved(scene, edit.concealed ? hand.declareQuad(edit.tile) : hand.addToTriplet(edit.tile)).hand,
      };
    }
    case "call": {
      const call = scene.calls().calls.find(({ meld }) => meld === edit.meld);
      // After a quad the hand draws.
      const aftercall = call?.discard ? call.forbidden.join("") || "none" : "";
      return { ...withOffer(scene, scene.hand().call(edit.meld, scene.tiles("offer"))), aftercall };
    }
    case "win":
      return withOffer(scene, scene.hand().draw(scene.tiles("offer")));
    case "pass":
      return passed(scene);
  }
}

function without(tiles: Face[], { tile, red }: Face): Face[] {
  const at = tiles.findLastIndex((face) => face.tile === tile && face.red === red);
  return at < 0 ? tiles : tiles.toSpliced(at, 1);
}

function rewritten(scene: Scene, zone: Zone, change: (faces: Faces) => Partial<Faces>): Changes {
  const before = scene.facesToShow(zone);
  const after = { ...before, ...change(before) };
  return zone === "hand"
    ? { ...NO_TURN, hand: written({ ...after, tiles: sorted(after.tiles) }) }
    : { [zone]: written(after) };
}

function added(scene: Scene, zone: Zone, face: Face): Changes {
  if (zone === "offer") return { ...passed(scene), offer: spelled([face]) };
  return rewritten(scene, zone, ({ tiles }) => {
    if (zone !== "safe") return { tiles: [...tiles, face] };
    return { tiles: sorted([...tiles.filter(({ tile }) => tile !== face.tile), plain(face.tile)]) };
  });
}

/** Refuses a fifth copy, and a meld that is none. */
function checked({ rules, position }: Scene, changes: Changes): Changes {
  const after = new Scene(rules, { ...position, ...changes });
  after.read(after.tiles("hand") + after.seen());
  return changes;
}

/** The text of a hand after a move, and the red fives that have left it. `taken` came from outside. */
function moved(scene: Scene, hand: Hand, taken: Face[] = []): { hand: string; reds: Reds } {
  const [before, after] = [scene.faces("hand"), scene.read(hand.text)];
  const hasNewMeld = after.melds.length > before.melds.length;
  const reds = new Reds(hasNewMeld ? before.tiles : [...before.tiles, ...taken]);
  const tiles = after.tiles.map(reds.on);
  const melds = after.melds.map((meld, at) => {
    const own = meld.tiles.map(new Reds(before.melds[at]?.tiles ?? taken).on);
    const hasGrown = own.length !== before.melds[at]?.tiles.length;
    return { ...meld, tiles: hasGrown ? own.map(reds.on) : own };
  });
  return { hand: written({ ...after, tiles, melds }), reds };
}

/** For a `hand` that has taken the offered tile. */
function withOffer(scene: Scene, hand: Hand): Changes {
  return { ...NO_TURN, hand: moved(scene, hand, scene.faces("offer").tiles).hand, offer: "" };
}

/** The offered tile is seen from now on. If it would have won, the hand is in furiten until its next turn. */
function passed(scene: Scene): Changes {
  if (!scene.position.offer) return {};
  const withIt = ({ tiles }: Faces) => ({ tiles: [...tiles, ...scene.faces("offer").tiles] });
  const isWinPassed = scene.rules.hasFuriten && attempt(() => scene.calls().wins).value === true;
  return {
    ...rewritten(scene, "seen", withIt),
    ...(isWinPassed && rewritten(scene, "passed", withIt)),
    offer: "",
  };
}

function drawn(scene: Scene, tile: string): Changes {
  const [hand, left] = [moved(scene, scene.hand().draw(tile)).hand, scene.drawsLeft()];
  return { ...passed(scene), ...NO_TURN, hand, ...(left > 0 && { draws: `${left - 1}` }) };
}

function drawnByChance(scene: Scene): Changes {
  const live = Object.entries(scene.hand().wall({ seen: scene.seen() }));
  const wall = live.flatMap(([tile, copies]) => Array<string>(copies).fill(tile));
  const tile = wall[Math.floor(Math.random() * wall.length)];
  return tile ? drawn(scene, tile) : {};
}
