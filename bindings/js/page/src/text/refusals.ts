/** Words the cause of a refusal from its code and its values. */

import type { Refusal } from "../engine/outcome";
import { nameOf } from "../tiles/tile";
import { type Text, translated } from ".";

/** Undefined for English, which is the crate's own, and for a code that the language has no words for. */
export function causeOf(text: Text, { code = "", values = {}, line, column }: Refusal): string | undefined {
  const { causes } = text;
  if (!causes || !Object.hasOwn(causes.byCode, code)) return undefined;
  const valueOf = (_: string, name: string) => {
    const value = values[name] ?? "";
    if (name === "tile") return nameOf(text, value);
    return name === "name" ? translated(text.ruleSets, value) : value;
  };
  const place = [line && causes.line(line), column && causes.column(column), values.key].filter(Boolean);
  return [...place, causes.byCode[code]?.replace(/\{(\w+)\}/g, valueOf)].join(text.colon);
}

/** In one short line. */
export function worded(text: Text, refusal: Refusal): string {
  return causeOf(text, { ...refusal, column: undefined }) ?? text.refusals[refusal.kind];
}
