/** The usual entries carry their WebAssembly as text. They then need no fetch, and so no `await` and no help from a bundler. */

import { inflateSync } from "fflate/browser";

/** @internal From deflated bytes in base64. */
export function unpacked(packed: string): Uint8Array {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return inflateSync(bytes);
}
