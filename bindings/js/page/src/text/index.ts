import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { en } from "./en";
import { ja } from "./ja";
import { zh } from "./zh";

export type Text = typeof en;

export const LANGUAGES = { en, zh, ja } satisfies Record<string, Text>;
export type Language = keyof typeof LANGUAGES;

export const TextContext = createContext<Text>(en);

export function useText(): Text {
  return useContext(TextContext);
}

/** The first of some tags, such as "zh-TW", that the page speaks. */
export function firstSpoken(tags: readonly string[]): Language {
  return (
    tags
      .map((tag) => tag.toLowerCase().split("-")[0] ?? "")
      .find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en"
  );
}

/** The translation of a name that the crate gave. Any other name, such as one from a rule file, stays as it is. */
export function translated(names: Record<string, string>, name: string): string {
  return Object.hasOwn(names, name) ? (names[name] ?? name) : name;
}

export function percent(share: number): string {
  return share > 0 && share < 0.00005 ? "<0.01%" : `${(100 * share).toFixed(2)}%`;
}

export function grouped(count: bigint | number): string {
  return count.toLocaleString("en");
}
