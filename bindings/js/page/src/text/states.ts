/** The crate says in English what a state remembers. This says it again, phrase by phrase. */

import { type Text, translated } from ".";

const RUNS = ["one", "two", "three", "four"];

const OPEN_RUNS = /^(\w+) runs? needs? (one|two) more$/;

function phrase({ states, nouns, looseHonours }: Text, english: string, isAfterHonour: boolean): string {
  // The table reads an honour as it does any kind, and leaves it to the gap that follows to end such a run.
  const open = isAfterHonour && OPEN_RUNS.exec(english);
  if (open) return looseHonours(RUNS.indexOf(open[1] ?? "") + 1);
  if (!states) return english;
  const noun = (name: string) => translated(nouns, name);
  const rules: [RegExp, (...found: string[]) => string][] = [
    [/^no win begins this way$/, () => states.dead],
    [/^only whole melds$/, () => states.wholeMelds],
    [/^no (\w+) yet$/, (name) => states.noneYet(noun(name))],
    [/^(\w+) taken$/, (name) => states.taken(noun(name))],
    [/^(\d+) of (\d+) (\w+)s taken$/, (taken, count, name) => states.someTaken(taken, count, noun(name))],
    [OPEN_RUNS, (runs, more) => states.runs(RUNS.indexOf(runs) + 1, RUNS.indexOf(more) + 1)],
    [/^(?:needs|owes) (\w+)$/, states.needs],
    [/^skips (\d+)$/, states.skips],
    [/^next is (\w+)$/, states.next],
    [/^after (\w+)$/, states.after],
  ];
  for (const [pattern, say] of rules) {
    const found = pattern.exec(english);
    if (found) return say(...found.slice(1));
  }
  return english;
}

/** Each way to read the tiles so far. */
export function readings(text: Text, description: string, isAfterHonour = false): string[] {
  return description.split(" | ").map((reading) => {
    const [, asIf, form, phrases = ""] = /^(as if )?(?:(.*): )?(.*)$/s.exec(reading) ?? [];
    const words = phrases
      .split("; ")
      .map((english) => phrase(text, english, isAfterHonour))
      .join(text.semicolon);
    return (
      (asIf ? text.asIf : "") + (form === undefined ? "" : translated(text.forms, form) + text.colon) + words
    );
  });
}
