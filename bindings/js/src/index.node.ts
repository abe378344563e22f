/** The entry for Node, which also takes the path of a rule file. */

import { closeSync, openSync, readFileSync, readSync } from "node:fs";

import { readPathsWith } from "./rules.js";
import { initSync } from "./wasm/whole.js";

initSync({ module: readFileSync(new URL("wasm/whole_bg.wasm", import.meta.url)) });

readPathsWith((path, mostBytes) => {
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

export * from "./whole.js";
