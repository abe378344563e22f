/** The entry for browsers and bundlers. */

import fetchModule from "./wasm/whole.js";

await fetchModule();

export * from "./whole.js";
