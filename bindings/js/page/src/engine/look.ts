/** All the quick answers about a position, in one message. */

import { type Faces, Rules, ruleSets, waits } from "hupai";

import { partOf, type Position, type Setup, type Zone, ZONES } from "../position";
import { NO_FACES, plain, Reds } from "./faces";
import { attempt, type Refusal } from "./outcome";
import { rulesOf, rulesWithoutSwitches, Scene } from "./scene";

const MOST_SPLITS = 12;

export type Look = ReturnType<typeof look>;
export type Analysis = ReturnType<typeof analysis>;
export type Danger = ReturnType<typeof danger>;
export type About = ReturnType<typeof about>;

export function look(setup: Setup, position: Position) {
  const source = attempt(() => rulesWithoutSwitches(setup));
  const { value: rules, refusal } = source.refusal ? source : attempt(() => rulesOf(setup));
  const scene = new Scene(rules ?? source.value ?? new Rules(), position);
  const zone = (name: Zone): [Zone, { faces: Faces; refusal?: Refusal }] => [
    name,
    {
      faces: attempt(() => scene.facesToShow(name)).value ?? NO_FACES,
      refusal: attempt(() => scene.faces(name)).refusal,
    },
  ];
  const part = rules && partOf(position);
  return {
    ruleSets: ruleSets(),
    rules: about(scene.rules),
    rulesRefusal: refusal,
    zones: Object.fromEntries(ZONES.map(zone)) as Record<Zone, ReturnType<typeof zone>[1]>,
    analysis: part === "hand" && position.hand.trim() ? attempt(() => analysis(scene)) : undefined,
    danger: part === "danger" ? attempt(() => danger(scene)) : undefined,
  };
}

function about({ name, kinds, winSize, takesVoid, void: suit, wild, fifthCopy }: Rules) {
  return { name, kinds, winSize, takesVoid, void: suit, wild, fifthCopy };
}

function analysis(scene: Scene) {
  const [hand, held, offer] = [scene.hand(), scene.faces("hand").tiles, scene.tiles("offer")];
  const [seen, discarded] = [scene.seen(), scene.tiles("discarded")];
  const wall = hand.wall({ seen });
  const useful = hand.useful();
  const splits = hand.splits({ limit: MOST_SPLITS + 1 }).map(({ form, groups, wildcards }) => {
    const reds = new Reds(held);
    return { form, wildcards, groups: groups.map((group) => group.map(plain).map(reds.on)) };
  });
  const discards = hand.discards({ seen }).map((discard) => ({
    ...discard,
    // A player parts with a plain five before a red one.
    face: { tile: discard.tile, red: held.every((face) => face.tile !== discard.tile || face.red) },
    isFuriten: hand.isFuriten(discarded, { after: discard.tile }),
  }));
  const meldOf = <T extends { meld: string }>(it: T) => ({ ...it, tiles: scene.read(it.meld).tiles });
  const calls = offer && !hand.mustDiscard ? hand.calls(offer, { seen }) : undefined;
  return {
    shanten: hand.shanten(),
    byForm: Object.entries(hand.shantenByForm()),
    mustDiscard: hand.mustDiscard,
    assumedMelds: hand.assumedMelds,
    wall,
    useful,
    live: useful.reduce((sum, tile) => sum + (wall[tile] ?? 0), 0),
    isFuriten: hand.isFuriten(discarded),
    splits: splits.slice(0, MOST_SPLITS),
    hasMoreSplits: splits.length > MOST_SPLITS,
    discards,
    quads: hand.quads({ seen }).map(meldOf),
    calls: calls && { ...calls, calls: calls.calls.map(meldOf), wall: hand.wall({ seen: seen + offer }) },
  };
}

function danger(scene: Scene) {
  const { rules, position } = scene;
  const seen = scene.tiles("hand", "offer") + scene.seen();
  const { goodWaits, readyDeals, probabilities } = waits({
    rules,
    seen,
    safe: position.safe,
    called: position.called,
    goodWaits: position.weight ? Number(position.weight) : undefined,
  });
  return { weight: goodWaits, readyDeals, probabilities };
}
