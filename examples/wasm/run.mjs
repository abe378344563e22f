// node run.mjs target/wasm32-unknown-unknown/release/wasm.wasm
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const { shanten, useful, winning_deals } = instance.exports;

assert.equal(shanten(123n, 456n, 789n, 11122n), -1);
assert.equal(shanten(11111n, 0n, 0n, 0n), 99);
assert.equal(useful(1112345678999n, 0n, 0n, 0n), 0b111111111n);
assert.equal(winning_deals(), 12859078207674n);
console.log(`${winning_deals()} riichi deals win`);
