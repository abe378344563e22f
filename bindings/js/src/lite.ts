/** `hupai/lite` */

import { unpacked } from "./unpack.js";
import packed from "./wasm/lite-packed.js";
import { initSync } from "./wasm/lite.js";

initSync({ module: unpacked(packed) });

export * from "./quick-only.js";
