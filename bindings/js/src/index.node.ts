/** The entry for Node, which also takes the path of a rule file. */

import { closeSync, openSync, readSync } from "node:fs";

import { Rules } from "./index.js";

Rules.readPathsWith((path, mostBytes) => {
  const bytes = new Uint8Array(mostBytes);
  const file = openSync(path, "r");
  try {
    let length = 0;
    for (let read = 1; read > 0; length += read)
      read = readSync(file, bytes, length, mostBytes - length, null);
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
});

export * from "./index.js";
