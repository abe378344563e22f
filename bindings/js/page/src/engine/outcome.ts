/** An answer or a refusal, as plain data that can leave a worker. */

import type { ErrorKind, HupaiError } from "hupai";

export interface Refusal {
  /** `Broken` is a worker that could not load, or that ran out of memory. */
  kind: ErrorKind | "Broken";
  message: string;
  line?: number;
}

export type Outcome<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: Refusal };

export function refusalOf(thrown: unknown): Refusal {
  const { kind = "Broken", message = String(thrown), line } = thrown as Partial<HupaiError>;
  return { kind, message, line };
}

/** Only bad input is caught. */
export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (thrown) {
    const refusal = refusalOf(thrown);
    if (refusal.kind === "Broken") throw thrown;
    return { refusal };
  }
}
