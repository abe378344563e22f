// hupai beside @kobalab/majiang-core, in turns, on dealt riichi hands. Each side gets them in its own form.
//
// node benchmark.js [HANDS]

import assert from "node:assert/strict";

import Majiang from "@kobalab/majiang-core";
import { kinds, shanten, useful } from "hupai";

const HANDS = Number(process.argv[2] ?? 2000);
const RIICHI = { rules: "riichi" };

let seed = 1;
function below(limit) {
  seed = (seed * 48271) % 0x7fffffff;
  return seed % limit;
}

function dealt(size) {
  const counts = Array(34).fill(0);
  const wall = Array.from({ length: 136 }, (_, tile) => tile >> 2);
  while (size-- > 0) counts[wall.splice(below(wall.length), 1)[0]]++;
  return counts;
}

const peerName = (name) => name[1] + name[0];
const peerHand = (counts) =>
  new Majiang.Shoupai(counts.flatMap((copies, kind) => Array(copies).fill(peerName(kinds[kind]))));

function nanoseconds(hands, job) {
  // The other side has just emptied the caches.
  hands.forEach((hand) => job(hand));
  const start = performance.now();
  let sum = 0;
  for (const hand of hands) sum += job(hand);
  assert(Number.isInteger(sum));
  return ((performance.now() - start) * 1e6) / hands.length;
}

function race(name, target, hands, ours, peer) {
  const peerHands = hands.map(peerHand);
  // The two differ on a few hands, where the peer counts on a fifth copy.
  const agreeing = peerHands.filter((hand, at) => peer(hand) === ours(hands[at]));
  assert(agreeing.length > 0.98 * peerHands.length);
  for (const [form, own] of [
    ["a plain array", hands],
    ["a `Uint8Array`", hands.map((counts) => Uint8Array.from(counts))],
  ]) {
    const laps = Array.from({ length: 15 }, () => [nanoseconds(own, ours), nanoseconds(peerHands, peer)]);
    const middle = laps.sort((a, b) => a[1] / a[0] - b[1] / b[0])[7];
    const ratio = middle[1] / middle[0];
    const times = middle.map((side) => `${side.toFixed(0)} ns`).join(" | ");
    console.log(
      `| \`${name}\`, ${form} | ${times} | ${ratio.toFixed(1)} | ${target}${ratio < target ? " MISSED" : ""} |`,
    );
  }
}

const hands = (size) => Array.from({ length: HANDS }, () => dealt(size));
console.log("| Job | hupai | Baseline | Times as fast | Target |\n| --- | --- | --- | --- | --- |");
race("shanten", 10, hands(14), (hand) => shanten(hand, RIICHI), Majiang.Util.xiangting);
race(
  "useful",
  50,
  hands(13),
  (hand) => useful(hand, RIICHI).length,
  (hand) => Majiang.Util.tingpai(hand).length,
);
