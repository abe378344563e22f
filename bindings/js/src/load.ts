/** `hupai/load`: the package, from WebAssembly that you serve or read yourself. */

import initialise from "./wasm/whole.js";
import * as whole from "./whole.js";

/** Where the WebAssembly is, or its bytes, or a module that is already compiled. */
export type WasmSource = string | URL | Response | BufferSource | WebAssembly.Module;

export type Hupai = typeof whole;

let loading: Promise<unknown> | undefined;

/** All that `hupai` exports, from the file `hupai/hupai.wasm`. Once one call has succeeded, later ones give the same. */
export async function load(wasm: WasmSource): Promise<Hupai> {
  // Two at once would each start a module of their own.
  const start = () => initialise({ module_or_path: wasm });
  await (loading = loading ? loading.catch(start) : start());
  return whole;
}
