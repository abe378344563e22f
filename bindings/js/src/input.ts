/** Checks what users pass, since WebAssembly would round it or cut it down. Plain JavaScript can pass anything. */

import { refusal } from "./errors.js";

/** The name of each kind, by its number. */
export const kinds: readonly string[] = Object.freeze(
  Array.from({ length: 34 }, (_, kind) => `${(kind % 9) + 1}${"mpsz".charAt(kind / 9)}`),
);

/** No hand or wall has so many, and an endless iterator must not hang. */
const MOST_ITEMS = 1000;

interface Types {
  string: string;
  number: number;
  boolean: boolean;
  function: (...values: never[]) => unknown;
}

/** @internal */
export function typed<T>(name: string, value: T, type: keyof Types): T {
  if (typeof value !== type) throw refusal("Argument", `${name} must be a ${type}`);
  return value;
}

/** @internal Null is left out, as undefined is. */
export function optional<T>(name: string, value: T | null | undefined, type: keyof Types): T | undefined {
  return value == null ? undefined : typed(name, value, type);
}

/** @internal An option counts or is refused. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Symbol.iterator in options) {
    throw refusal("Argument", `the options are an object, with keys among ${known.join(", ")}`);
  }
  for (const key in options) {
    if (!known.includes(key)) {
      throw refusal("Argument", `unknown option ${JSON.stringify(key)}; choose from ${known.join(", ")}`);
    }
  }
}

/** @internal */
export function tileText(tile: unknown): string {
  if (typeof tile === "string") return tile;
  const name = kinds[typed("a tile that is no string", tile, "number") as number];
  if (name === undefined) throw refusal("OutOfRange", "a kind must be from 0 to 33");
  return name;
}

/** @internal */
export function items(list: unknown): unknown[] {
  if (typeof list !== "object" || list === null || !(Symbol.iterator in list) || list instanceof Map) {
    throw refusal("Argument", "tiles are text, a list of names or kinds, or 34 counts");
  }
  const all: unknown[] = [];
  for (const item of list as Iterable<unknown>) {
    if (all.push(item) > MOST_ITEMS) {
      throw refusal("OutOfRange", `the list is longer than the limit of ${MOST_ITEMS} tiles`);
    }
  }
  return all;
}

/** @internal Text, a list of names, or bytes that the crate reads as counts or as kinds. */
export type NativeTiles = string | string[] | Uint8Array;

/** @internal */
export function nativeTiles(tiles: unknown): NativeTiles {
  if (typeof tiles === "string" || typeof tiles === "number") return tileText(tiles);
  const all = items(tiles);
  if (all.some((item) => typeof item === "string")) return all.map(tileText);
  const bytes = Uint8Array.from(all, (item) => (typeof item === "number" ? item : 0));
  if (all.some((item, at) => item !== bytes[at])) {
    throw refusal(
      "OutOfRange",
      all.length === kinds.length ? "a count must be from 0 to 4" : "a kind must be from 0 to 33",
    );
  }
  return bytes;
}
