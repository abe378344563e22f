// The page words errors by the crate's codes, so a code that is renamed there must not go unnoticed here.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const codesOf = (language) => read(`../src/text/causes-${language}.ts`).match(/(?<=^ {4})[A-Z]\w+(?=:)/gm);

test("Chinese and Japanese word the same causes, and each is the crate's", () => {
  const folders = ["../../../../src/rule_file/", "../src/engine/", "../../native/"];
  const files = folders.flatMap((folder) =>
    readdirSync(new URL(folder, import.meta.url))
      .filter((name) => name.includes("."))
      .map((name) => folder + name),
  );
  const known = new Set(["../../../../src/tiles/cause.rs", ...files].map(read).join().match(/\w+/g));
  assert.deepEqual(codesOf("ja").sort(), codesOf("zh").sort());
  assert.deepEqual(
    codesOf("zh").filter((code) => !known.has(code)),
    [],
  );
});
