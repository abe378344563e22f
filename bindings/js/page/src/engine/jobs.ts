/** All that a worker can be asked. Each job takes the rules, one input, and a function to tell of its progress. */

import { Hand, layers, type Progress, Rules, sample, table } from "hupai";

import type { Position, Setup } from "../position";
import { type Edit, edited } from "./edits";
import { look } from "./look";
import { Scene, rulesOf } from "./scene";

/** Phones end a page that takes much more. */
const PLAN_BYTES = 256 << 20;

const all = {
  look: (setup: Setup, position: Position) => look(setup, position),

  /** The look comes along, so that a tap costs one message and one render. */
  edited(setup: Setup, { position, edit }: { position: Position; edit: Edit }) {
    const after = { ...position, ...edited(new Scene(rulesOf(setup), position), edit) };
    return { position: after, look: look(setup, after) };
  },

  improvements(setup: Setup, position: Position) {
    const scene = new Scene(rulesOf(setup), position);
    const [hand, seen] = [scene.hand(), scene.seen()];
    const after = hand.discards({ seen })[0]?.tile;
    return {
      after,
      draws: after ? hand.discard(after).improvements({ seen: seen + after }) : hand.improvements({ seen }),
    };
  },

  plan(setup: Setup, position: Position, progress: Progress) {
    const scene = new Scene(rulesOf(setup), position);
    const draws = position.draws ? Number(position.draws) : undefined;
    return scene.hand().plan({ seen: scene.seen(), draws, memoryLimit: PLAN_BYTES, progress });
  },

  /** No sampler takes the fifth copy, which can bring a hand nearer. So this takes the first hand that it does not. */
  deal(setup: Setup, order: { shanten: number; number: number }, progress: Progress) {
    const [rules, shanten] = [rulesOf(setup), order.shanten];
    const hands = sample(shanten, { rules, fifthCopy: false, n: 50, progress });
    return (
      (hands.find((hand) => new Hand(hand.text, { rules }).shanten() === shanten) ?? hands[0])?.text ?? ""
    );
  },

  lesson(setup: Setup) {
    const rules = new Rules(rulesOf(setup), { wild: [] });
    return { table: table(rules), layers: layers({ rules }) };
  },
};

export type Jobs = typeof all;

export const jobs: Record<keyof Jobs, (setup: Setup, input: never, progress: Progress) => unknown> = all;
