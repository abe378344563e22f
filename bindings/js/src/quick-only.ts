/** What `hupai/lite` has: the quick questions, under the built-in rule sets and without the fifth copy. */

import { namedRules, quickQuestions } from "./quick.js";
import * as native from "./wasm/lite.js";

export { type ErrorKind, type HupaiError, isHupaiError } from "./errors.js";
export { kinds } from "./input.js";
export type { Discard, Switches, Tile, Tiles } from "./types.js";

export const { isWin, shanten, useful, discards } = quickQuestions<string>(native, namedRules(native));
