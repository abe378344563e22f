/** The npm package, in a worker. It is there before any job runs. */

import { type Hupai, load } from "hupai/load";

export let hupai: Hupai;

export async function start(wasm: WebAssembly.Module): Promise<void> {
  hupai = await load(wasm);
}
