import { readFileSync } from "node:fs";

import { count, Hand, isHupaiError, Rules, waits } from "../js/dist/index.node.js";

const standing = (it) => [it.shanten, it.useful, it.live];

function answer({
  ask,
  rules: source,
  void: suit,
  wild,
  fifth_copy,
  hand: text,
  tile,
  good_waits,
  ...options
}) {
  const rules = new Rules(source, { void: suit, wild, fifthCopy: fifth_copy });
  if (ask === "count") {
    const it = count({ rules, ...options });
    return [it.deals, it.patterns, it.totalDeals, it.totalPatterns].map(String);
  }
  if (ask === "waits") {
    const it = waits({ rules, goodWaits: good_waits, ...options });
    return [
      `${it.readyDeals}`,
      rules.kinds.map((kind) => [kind, `${it.deals[kind]}`, it.probabilities[kind]]),
    ];
  }
  const hand = new Hand(text, { rules });
  if (ask === "check") {
    return [
      hand.isWin(),
      hand.forms(),
      hand.splits({ limit: 3 }).map((it) => [it.form, it.groups, it.wildcards]),
    ];
  }
  if (ask === "analyze") {
    const discards = hand.discards(options).map((it) => [it.tile, ...standing(it)]);
    const quads = hand.quads(options).map((it) => [it.concealed, ...standing(it)]);
    return [hand.shanten(), Object.entries(hand.shantenByForm()), hand.spare(), discards, quads];
  }
  if (ask === "calls") {
    const it = hand.calls(tile, options);
    return [
      it.wins,
      ...standing(it),
      it.calls.map((call) => [...standing(call), call.discard?.tile ?? null, call.forbidden]),
    ];
  }
  const it = hand.plan(options);
  return [it.win, it.ready, it.discards.map(Object.values), it.draws, it.detours, it.hasWon, it.isNarrowed];
}

const answers = JSON.parse(readFileSync(0, "utf8")).map((asked) => {
  try {
    return answer(asked);
  } catch (error) {
    if (isHupaiError(error)) return { error: error.message };
    throw error;
  }
});
console.log(JSON.stringify(answers));
