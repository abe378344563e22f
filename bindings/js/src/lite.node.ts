/** `hupai/lite` for Node. */

import { readFileSync } from "node:fs";

import { initSync } from "./wasm/lite.js";

initSync({ module: readFileSync(new URL("wasm/lite_bg.wasm", import.meta.url)) });

export * from "./quick-only.js";
