// Answers the questions of drivers.rs from house.js.

const assert = require("assert");
const fs = require("fs");

const house = require("./house.js");

const bits = (set) => Array.from({ length: 34 }, (_, bit) => bit).filter((bit) => Math.floor(set / 2 ** bit) % 2);
const asBits = (kinds) => kinds.reduce((set, kind, at) => (kind <= kinds[at - 1] ? NaN : set + 2 ** kind), 0);
const listed = (kinds) => kinds.map((kind) => `${kind},`).join("");

function read(line) {
  const numbers = line.split(" ").map(Number);
  const [isDeal, wild, forms, suit, wildcards, count] = numbers.splice(0, 6);
  const melds = Array.from({ length: count }, () => {
    const [a, b, c, sort] = numbers.splice(0, 4);
    return [[a, b, c], [a, a, a, a], { kinds: [a, a, a, a], concealed: true }][sort];
  });
  const names = bits(forms).map((bit) => house.FORM_NAMES[bit]);
  const room = suit >= 0 && { wild: bits(wild), forms: names, void: [null, "m", "p", "s"][suit] };
  return { isDeal, room, wildcards, melds, counts: numbers.slice(0, 34), seen: numbers.slice(34) };
}

function written({ splits, hasMore }) {
  const each = splits.map(({ form, groups, wildcards }) => {
    const tiles = groups.map((group) => `${listed(group)}/`).join("");
    return ` ${house.FORM_NAMES.indexOf(form)}:${tiles}:${listed(wildcards)}`;
  });
  return Number(hasMore) + each.join("");
}

function answer({ isDeal, room, wildcards, melds, counts, seen }) {
  const ask = (question, ifBad = "?") => {
    try {
      return question(room ? house.room(room) : house);
    } catch (error) {
      if (error instanceof RangeError && error.message.startsWith("house: ")) return ifBad;
      throw error;
    }
  };
  if (isDeal) return ask((it) => it.winningDeals(counts, seen), 0);
  const text = [
    ask((it) => Number(it.isWin(counts, wildcards, melds))),
    ask((it) => it.forms(counts, wildcards, melds)),
    ask((it) => it.shanten(Uint8Array.from(counts), wildcards, melds)),
    ask((it) => asBits(it.useful(counts, wildcards, melds))),
    ask((it) => asBits(it.readyTiles(counts, wildcards, melds))),
    ask((it) => asBits(it.readyDiscards(counts, wildcards, melds))),
    ask((it) => it.bestDiscard(counts, wildcards, melds, seen), -1),
    ask((it) => written(it.splits(counts, wildcards, melds, 6))),
  ].join(" ");
  return text === "? ? ? ? ? ? -1 ?" ? "bad" : text;
}

function refuseWhatNoQuestionCanSay() {
  const none = new Array(34).fill(0);
  const refuses = (question) => assert.throws(question, /^(Range|Type)Error: house: /);
  for (const odd of [undefined, null, "1", 0.5, -1, NaN, Infinity, 2 ** 32, {}, [1], true, 1n]) {
    refuses(() => house.isWin([odd, ...none.slice(1)], 2));
    refuses(() => house.isWin(odd, 2));
    refuses(() => house.isWin(none, 2, [odd]));
    refuses(() => house.isWin(none, 2, [[odd, 0, 0]]));
    refuses(() => house.isWin(none, odd));
    refuses(() => house.room({ wild: [odd] }));
    refuses(() => house.room({ forms: [odd] }));
  }
  refuses(() => house.isWin(new Array(34), 2));
  refuses(() => house.isWin(none, 2, new Array(2 ** 30)));
  refuses(() => house.isWin(none, 2, [[0, 0, 0, 1]]));
  refuses(() => house.isWin(none, 2, [{ kinds: [0, 0, 0], concealed: true }]));
  refuses(() => house.room({ wilds: [0] }));
}

const all = fs.readFileSync(0, "utf8").trim().split("\n").map(read);
if (process.argv.length === 2) {
  refuseWhatNoQuestionCanSay();
  console.log([...house.FORM_NAMES, ...all.map(answer)].join("\n"));
} else {
  const ask = house[process.argv[2].replace(/_(.)/, (_, letter) => letter.toUpperCase())];
  let best = Infinity;
  let last;
  // Long enough for the optimising compiler to have run.
  for (const end = Date.now() + 300; Date.now() < end;) {
    const start = process.hrtime.bigint();
    for (const it of all) last = ask(it.counts, it.wildcards, it.melds, it.seen);
    best = Math.min(best, Number(process.hrtime.bigint() - start) / 1e9);
  }
  console.log(best, last);
}
