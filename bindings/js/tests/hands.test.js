import assert from "node:assert/strict";
import { test } from "node:test";

import * as whole from "hupai";
import * as lite from "hupai/lite";

const { Hand, Rules, isHupaiError, kinds, readTiles, sample } = whole;
const RIICHI = { rules: "riichi" };

const refuses = (kind, message, mistake) =>
  assert.throws(
    mistake,
    (error) => isHupaiError(error) && error.kind === kind && message.test(error.message),
  );

test("a hand answers, and its moves give new hands", () => {
  const hand = new Hand("1112345678999m", RIICHI);
  assert.deepEqual([hand.shanten(), hand.useful(), hand.mustDiscard], [0, kinds.slice(0, 9), false]);
  assert.deepEqual(hand.live({ seen: "1m22m" }), { ...hand.live(), "1m": 0, "2m": 1 });
  assert.deepEqual(hand.shantenByForm(), { standard: 0, "seven-distinct-pairs": 4, "thirteen-orphans": 10 });
  const won = hand.draw("5m");
  assert.deepEqual([won.isWin(), won.forms(), hand.isWin()], [true, ["standard"], false]);
  assert.deepEqual(won.splits()[0].groups.at(-1), ["5m", "5m"]);
  assert(won.discard(4).equals(hand) && !new Hand(hand.tiles).equals(hand));
  assert.equal(`${hand.call("123m", "2m")}`, "11245678999m[123m]");
  assert.deepEqual(hand.draw("1m").declareQuad("1m").melds, ["{1111m}"]);
  assert.equal(new Hand("15m[111m]").addToTriplet(0).text, "5m[1111m]");
  assert(hand.isFuriten("9m") && !hand.isFuriten("1z") && hand.draw("1z").isFuriten([0], { after: "1z" }));
  assert.equal(new Hand("13m456p789s11155z").improvements()[0].draw, "4m");
});

test("tiles are text, names, kinds or counts", () => {
  const hand = new Hand("23m55z");
  for (const tiles of [["2m", "3m", 31, "白"], [1, 2, 31, 31], hand.counts, Float32Array.from(hand.counts)]) {
    assert(new Hand(tiles).equals(hand));
  }
});

for (const [name, { isWin, shanten, useful, discards }] of Object.entries({ whole, lite })) {
  test(`the quick questions of the ${name} module are those of a hand`, () => {
    for (const options of [
      RIICHI,
      { rules: "sichuan", void: "m", wild: "5s", fifthCopy: name === "whole" },
      undefined,
    ]) {
      for (const hand of [-1, 0, 2].flatMap((at) => sample(at, { rules: options?.rules, n: 20, seed: 1 }))) {
        const same = new Hand(hand.text, options);
        for (const tiles of [hand.counts, Uint8Array.from(hand.counts), hand.text]) {
          assert.deepEqual(
            [isWin, shanten, useful, whole.spare, discards].map((ask) => ask(tiles, options)),
            [same.isWin(), same.shanten(), same.useful(), same.spare(), same.discards()],
          );
        }
      }
    }
    assert.deepEqual(useful("66z77z"), ["6z", "7z"]);
  });

  test(`the ${name} module cuts no count down`, () => {
    for (const count of [257, 9, -1, 1.5, NaN, 2 ** 32 + 1, Infinity, null, undefined, 1n, true]) {
      const counts = [count, 1, ...Array(32).fill(0)];
      for (const ask of [shanten, discards]) assert.throws(() => ask(counts), /a count must be|9 copies/);
    }
    refuses("TooManyCopies", /five copies of 1m/, () => shanten([5, ...Array(33).fill(0)]));
    refuses("Rules", /no such rule set/, () => shanten("1m", { rules: "chess" }));
    refuses("Argument", /unknown option "rule"/, () => shanten("1m", { rule: "riichi" }));
    refuses("Argument", /options are an object/, () => shanten("1m", "riichi"));
  });
}

test("bad input names its cause", () => {
  refuses("Rules", /import hupai/, () => lite.isWin("11m", { fifthCopy: true }));
  assert.throws(() => new Hand("11m 8z"), { kind: "Notation", column: 5, message: /there is no 8z/ });
  refuses("Notation", /33 counts/, () => new Hand(Array(33).fill(0)));
  refuses("OutOfRange", /from 0 to 33/, () => new Hand("1m").draw(1.5));
  refuses("OutOfRange", /limit of 1000/, () => new Hand(Array(1001).fill("")));
  refuses("Argument", /tiles are text/, () => new Hand({ "1m": 2 }));
  refuses("Argument", /tiles are text/, () => new Hand());
  refuses("Argument", /fifthCopy must be a boolean/, () => new Hand("1m", { fifthCopy: "no" }));
  refuses("IllegalMove", /must draw/, () => new Hand("1m").discard("1m"));
  for (const draws of [-1, 1.5, NaN, "3", 2 ** 32 + 1, 31]) {
    refuses("OutOfRange", /draws/, () => new Hand("1m").plan({ draws }));
  }
});

test("a plan takes a value, and can be watched and stopped", () => {
  const hand = new Hand("34568m2357p45688s", RIICHI);
  const shares = [];
  const advice = hand.plan({ draws: 17, detours: 1, progress: (done) => shares.push(done) });
  assert.deepEqual([advice.discards[0].tile, advice.win.toFixed(4), shares.at(-1)], ["5p", "0.4436", 1]);
  refuses("Stopped", /stopped/, () => hand.plan({ progress: () => false }));
  refuses("OutOfRange", /memory limit/, () => hand.plan({ memoryLimit: 1000 }));

  const ready = new Hand("23m456p678s22255s", RIICHI);
  assert.equal(
    Math.round(ready.plan({ draws: 1, value: (win, tile) => (win.isWin() && tile === "4m" ? 123 : 0) }).win),
    4,
  );
  assert.throws(() => ready.plan({ value: (win) => win.missing() }), /not a function/);
  refuses("Argument", /must be a number/, () => ready.plan({ value: () => "1" }));
  assert.deepEqual(ready.odds().byDraw[0], { draws: 1, wins: 8n, total: 123n, probability: 8 / 123 });
});

test("equal rules are one object", () => {
  const rules = new Rules("Sichuan", { void: "p", wild: [18] });
  assert.equal(rules, new Rules(new Rules("sichuan", { wild: "1s" }), { void: "pin" }));
  assert.equal(`${rules}`, "sichuan (void p, wild 1s)");
  assert.equal(new Rules(new Rules("riichi", { wild: "1z" }), { wild: [] }), new Rules("riichi"));
  assert.deepEqual([rules.takesVoid, rules.winSize, rules.kinds.length], [true, 14, 27]);
});

test("typed tiles keep their order and their red fives", () => {
  const [five, red] = [false, true].map((red) => ({ tile: "5p", red }));
  assert.deepEqual(readTiles("05p*{1111z}"), {
    tiles: [red, five],
    melds: [{ tiles: Array(4).fill({ tile: "1z", red: false }), concealed: true }],
    wildcards: 1,
  });
});
