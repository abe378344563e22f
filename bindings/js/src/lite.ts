/** `hupai/lite` for browsers and bundlers. */

import fetchModule from "./wasm/lite.js";

await fetchModule();

export * from "./quick-only.js";
