/** The entry for browsers and bundlers. */

import { unpacked } from "./unpack.js";
import packed from "./wasm/whole-packed.js";
import { initSync } from "./wasm/whole.js";

initSync({ module: unpacked(packed) });

export * from "./whole.js";
