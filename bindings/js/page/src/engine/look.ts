/** All the quick answers about a position, in one message. */

import type { Faces, Rules } from "hupai";

import { partOf, type Position, type Setup, type Zone, ZONES } from "../position";
import { NO_FACES, plain, Reds } from "./faces";
import { hupai } from "./library";
import { attempt, type Refusal } from "./outcome";
import { reading } from "./reading";
import { numberIn, rulesOf, rulesWithoutSwitches, Scene } from "./scene";

const MOST_SPLITS = 12;

export type Look = ReturnType<typeof look>;
export type Analysis = ReturnType<typeof analysis>;
export type Danger = ReturnType<typeof danger>;
export type About = ReturnType<typeof about>;

export function look(setup: Setup, position: Position) {
  const source = attempt(() => rulesWithoutSwitches(setup));
  const { value: rules, refusal } = source.refusal ? source : attempt(() => rulesOf(setup));
  const scene = new Scene(rules ?? source.value ?? new hupai.Rules(), position);
  const zone = (name: Zone): [Zone, { faces: Faces; refusal?: Refusal }] => [
    name,
    {
      faces: attempt(() => scene.facesToShow(name)).value ?? NO_FACES,
      refusal: attempt(() => scene.faces(name)).refusal,
    },
  ];
  const part = rules && partOf(position);
  return {
    ruleSets: hupai.ruleSets(),
    hasSource: source.value !== undefined,
    rules: about(scene.rules),
    rulesRefusal: refusal,
    zones: Object.fromEntries(ZONES.map(zone)) as Record<Zone, ReturnType<typeof zone>[1]>,
    analysis: part === "hand" && position.hand.trim() ? attempt(() => analysis(scene)) : undefined,
    danger: part === "danger" ? attempt(() => danger(setup, scene)) : undefined,
    reading: part === "inside" ? reading(scene) : undefined,
  };
}

function about({ name, kinds, winSize, takesVoid, void: suit, wild, fifthCopy }: Rules) {
  return { name, kinds, winSize, takesVoid, void: suit, wild, fifthCopy };
}

function analysis(scene: Scene) {
  const [hand, held, offer] = [scene.hand(), scene.faces("hand").tiles, scene.tiles("offer")];
  const [seen, barred] = [scene.seen(), scene.barred()];
  const wall = hand.wall({ seen });
  const useful = hand.useful();
  const splits = hand.splits({ limit: MOST_SPLITS + 1 }).map(({ form, groups, wildcards }) => {
    const reds = new Reds(held);
    return { form, wildcards, groups: groups.map((group) => group.map(plain).map(reds.on)) };
  });
  const allowed = hand.discards({ seen }).filter(({ tile }) => !barred?.includes(tile));
  const discards = allowed.map((discard) => ({
    ...discard,
    // A player parts with a plain five before a red one.
    face: { tile: discard.tile, red: held.every((face) => face.tile !== discard.tile || face.red) },
    isFuriten: scene.isFuriten(discard.tile),
  }));
  const meldOf = <T extends { meld: string }>(it: T) => ({ ...it, tiles: scene.read(it.meld).tiles });
  const calls = offer && !hand.mustDiscard ? scene.calls() : undefined;
  return {
    // A call is no win, whatever shape it leaves.
    shanten: barred ? (allowed[0]?.shanten ?? 0) : hand.shanten(),
    barred,
    canDraw: scene.drawsLeft() !== 0 && Object.values(wall).some((copies) => copies > 0),
    byForm: Object.entries(hand.shantenByForm()),
    mustDiscard: hand.mustDiscard,
    assumedMelds: hand.assumedMelds,
    wall,
    useful,
    live: useful.reduce((sum, tile) => sum + (wall[tile] ?? 0), 0),
    isFuriten: scene.isFuriten(),
    splits: splits.slice(0, MOST_SPLITS),
    hasMoreSplits: splits.length > MOST_SPLITS,
    discards,
    quads: barred || scene.drawsLeft() === 0 ? [] : hand.quads({ seen }).map(meldOf),
    calls: calls && { ...calls, calls: calls.calls.map(meldOf) },
  };
}

function danger(setup: Setup, scene: Scene) {
  const { position } = scene;
  const { goodWaits, readyDeals, probabilities } = hupai.waits({
    // The void suit in the rules is the reader's own.
    rules: rulesOf({ ...setup, void: position.theirvoid }),
    seen: scene.openWith("hand", "offer"),
    safe: scene.kinds("safe", "theirs"),
    called: position.called,
    goodWaits: numberIn(position.weight),
  });
  return { weight: goodWaits, readyDeals, probabilities };
}
