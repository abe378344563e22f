/** All that the package has. */

import { quickQuestions } from "./quick.js";
import { numberOfRules, type RulesSource } from "./rules.js";
import * as native from "./wasm/whole.js";

export { count, countCustom, distribution, sample, waits, winningHands, zjoi, zjoiExact } from "./deal.js";
export type { DealOptions, SampleOptions, WaitsOptions } from "./deal.js";
export { type ErrorKind, type HupaiError, isHupaiError } from "./errors.js";
export { Hand, type PlanOptions, usualDraws } from "./hand.js";
export { kinds } from "./input.js";
export { layers, readTiles, startOf, table } from "./inside.js";
export type { Cell, Face, Faces, Flow, Layer, State, Table } from "./inside.js";
export { Rules, type RulesOptions, type RulesSource, ruleSets } from "./rules.js";
export type * from "./types.js";

export const { isWin, shanten, useful, spare, discards } = quickQuestions<RulesSource>(native, numberOfRules);
