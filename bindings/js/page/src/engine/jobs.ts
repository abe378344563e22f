/** All that a worker can be asked. Each job takes the rules, one input, and a function to tell of its progress. */

import type { Progress } from "hupai";
import type { Language } from "hupai/generate";
import generatorAddress from "hupai/generate.wasm?url";

import type { Position, Setup } from "../position";
import { type Edit, edited } from "./edits";
import { hupai } from "./library";
import { look } from "./look";
import { numberIn, rulesOf, Scene, switchesOf } from "./scene";

/** Phones end a page that takes much more. */
const PLAN_BYTES = 256 << 20;

const all = {
  look: (setup: Setup, position: Position) => look(setup, position),

  /** The look comes along, so that a tap costs one message and one render. */
  edited(setup: Setup, { position, edit }: { position: Position; edit: Edit }) {
    const changes = edited(new Scene(rulesOf(setup), position), edit);
    return { changes, look: look(setup, { ...position, ...changes }) };
  },

  improvements(setup: Setup, position: Position) {
    const scene = new Scene(rulesOf(setup), position);
    const [hand, seen] = [scene.hand(), scene.seen()];
    const after = hand.discards({ seen }).find(({ tile }) => !scene.barred()?.includes(tile))?.tile;
    return {
      after,
      draws: after ? hand.discard(after).improvements({ seen: seen + after }) : hand.improvements({ seen }),
    };
  },

  plan(setup: Setup, position: Position, progress: Progress) {
    const scene = new Scene(rulesOf(setup), position);
    const draws = numberIn(position.draws);
    return scene.hand().plan({ seen: scene.seen(), draws, memoryLimit: PLAN_BYTES, progress });
  },

  /** No sampler takes the fifth copy, which can bring a hand nearer. So this takes the first hand that it does not. */
  deal(setup: Setup, order: { shanten: number; number: number }, progress: Progress) {
    const [rules, shanten] = [rulesOf(setup), order.shanten];
    const hands = hupai.sample(shanten, { rules, fifthCopy: false, n: 50, progress });
    return (
      (hands.find((hand) => new hupai.Hand(hand.text, { rules }).shanten() === shanten) ?? hands[0])?.text ??
      ""
    );
  },

  lesson(setup: Setup) {
    const rules = new hupai.Rules(rulesOf(setup), { wild: [] });
    return { table: hupai.table(rules), layers: hupai.layers({ rules }) };
  },

  /** Its code and its WebAssembly are fetched only now. */
  async source(setup: Setup, lang: Language) {
    const { generate } = await import("hupai/generate");
    const rules = setup.file ? { file: setup.file } : { rules: setup.rules };
    return generate(generatorAddress, { lang, ...rules, ...switchesOf(setup) });
  },
};

export type Jobs = typeof all;

export const jobs: Record<keyof Jobs, (setup: Setup, input: never, progress: Progress) => unknown> = all;
