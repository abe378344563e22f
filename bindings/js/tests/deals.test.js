import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

// The package does not show its memory, so this notes it as the module starts.
let memory;
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...inputs) {
    super(...inputs);
    memory = this.exports.memory;
  }
};
const hupai = await import("hupai");

const { Hand, Rules, count } = hupai;
const FILE = new URL("../../../examples/rules/beginner.toml", import.meta.url);

test("counts are exact past 2^53", () => {
  const wins = count();
  assert.deepEqual([wins.deals, wins.totalDeals], [12921107873904n, 4250305029168216000n]);
  assert.equal(wins.forms.standard.patterns, 11498658n);
  assert.equal(
    hupai.countCustom({ suits: 3, ranks: 9, honours: 7, melds: 4 }).deals,
    wins.forms.standard.deals,
  );
  assert.equal(hupai.distribution().get(-1).deals, wins.deals);
  assert.equal([...hupai.winningHands({ held: "1112345678999m" })].length, 9);
  const waits = hupai.waits({ rules: "riichi", goodWaits: 5 });
  assert.deepEqual([waits.loneReadyDeals, waits.loneDeals["1m"]], [25434422215164n, 392148033336n]);
});

test("a seed repeats, and no seed does not", () => {
  const dealt = (seed) => hupai.sample(1, { n: 3, seed }).join();
  assert.equal(dealt(7), dealt(7n));
  assert.notEqual(dealt(), dealt());
  assert.throws(() => dealt(-1), { kind: "OutOfRange" });
});

test("the contest problem", () => {
  const problem = readFileSync(new URL("../../../docs/problem.txt", import.meta.url), "utf8");
  const { numerator, denominator } = hupai.zjoiExact(problem);
  assert.equal((BigInt(hupai.zjoi(problem)) * denominator - numerator) % 998244353n, 0n);
});

test("a rule file is a path, bytes or text, and is compiled once", () => {
  const rules = new Rules(FILE);
  const bytes = readFileSync(FILE);
  assert.equal(count({ rules }).patterns, 996n);
  assert.equal(new Rules(Buffer.from(`\ufeff${bytes}`, "utf16le")), rules);
  assert.equal(new Rules(Buffer.from(`\ufeff${bytes}`, "utf16le").swap16()), rules);
  const before = memory.buffer.byteLength;
  for (let again = 0; again < 500; again++) {
    assert(
      rules === new Rules(bytes) &&
        rules === new Rules(fileURLToPath(FILE)) &&
        rules === Rules.fromText(`${bytes}`),
    );
    assert.throws(() => Rules.fromText(`\nname = ${again}`), { kind: "RuleFile", line: 2 });
    const [first] = hupai.winningHands({ rules });
    assert(first.isWin());
  }
  assert(memory.buffer.byteLength <= before + 2 ** 20);
  assert.throws(() => Rules.fromText("#".repeat(1e7)), /limit/);
});

test("a form may have any name", () => {
  const rules = Rules.fromText("name = 'bigint'\n[[form]]\nname = '__proto__'\nparts = [{ of = 'pair' }]");
  assert.deepEqual(Object.keys(count({ rules }).forms), ["__proto__"]);
  assert.deepEqual(Object.entries(new Hand("11m", { rules }).shantenByForm()), [["__proto__", -1]]);
});

test("the table accepts a win, and its layers add up to the count", () => {
  const { start, tape, states, dead } = hupai.table("riichi");
  const end = (text) => {
    const { counts } = new Hand(text);
    return tape.reduce((state, tile) => states[state].next[counts[hupai.kinds.indexOf(tile)] ?? 0], start);
  };
  assert.deepEqual(
    [states[end("123m456p789s11122z")].forms, end("124m456p789s11122z")],
    [["standard"], dead],
  );
  assert.match(states[start].description, /no pair yet/);

  const options = { rules: "sichuan", held: "11m" };
  const sum = (items) => items.reduce((total, item) => total + item.deals, 0n);
  const { cells } = hupai.layers(options).at(-1);
  assert.equal(sum(cells.filter((cell) => cell.isWin)), count(options).deals);
  assert(cells.every((cell) => sum(cell.flows) === cell.deals));

  // Under sanma, seven kinds that are not in play lie between these two.
  const [one, nine] = hupai.layers({ rules: "sanma" });
  for (const { tiles, flows } of nine.cells) {
    for (const { state, copies, ways, deals } of flows) {
      assert.equal(
        one.cells.find((it) => it.state === state && it.tiles === tiles - copies).deals * BigInt(ways),
        deals,
      );
    }
  }
});

test("an error has a code, and the values in its message", () => {
  assert.throws(() => new Hand("11m8z"), { kind: "Notation", code: "NoSuchHonour", values: { 0: "8" } });
});

test("each download is within its budget", (t) => {
  for (const [entry, most] of Object.entries({ lite: 250_000, index: 1_000_000 })) {
    const bytes = gzipSync(readFileSync(new URL(`../dist/${entry}.js`, import.meta.url))).length;
    t.diagnostic(`${entry}: ${bytes} bytes gzipped`);
    assert(bytes <= most);
  }
});
