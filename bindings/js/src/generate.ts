/** `hupai/generate`: rules as one source file, from the WebAssembly in `hupai/generate.wasm`. */

import { refusal } from "./errors.js";
import { checkOptions, nativeTiles, optional, typed } from "./input.js";
import type { WasmSource } from "./load.js";
import type { Switches } from "./types.js";
import initialise, * as native from "./wasm/generate.js";

export type Language = "rust" | "c" | "go" | "java" | "js" | "lua";

export interface GenerateOptions extends Switches {
  lang: Language;
  /** A built-in name. The default is `basic`. */
  rules?: string | undefined;
  /** In place of that, the text of a rule file. */
  file?: string | undefined;
}

/** What `hupai generate` prints, and the name to save it under. */
export async function generate(
  wasm: WasmSource,
  options: GenerateOptions,
): Promise<{ name: string; source: string }> {
  checkOptions(options, ["lang", "rules", "file", "void", "wild", "fifthCopy"]);
  if (options.rules != null && options.file != null)
    throw refusal("Argument", "give rules or file, not both");
  await initialise({ module_or_path: wasm });
  const [name = "", source = ""] = native.generate(
    typed("lang", options.lang, "string"),
    optional("rules", options.rules, "string"),
    optional("file", options.file, "string"),
    optional("void", options.void, "string"),
    options.wild == null ? undefined : nativeTiles(options.wild),
    optional("fifthCopy", options.fifthCopy, "boolean"),
  );
  return { name, source };
}
