/** An answer or a refusal, as plain data that can leave a worker. */

import type { ErrorKind, HupaiError } from "hupai";

export interface Refusal {
  /** `Broken` is a worker that could not load, or that failed in a way that the crate has no word for. */
  kind: ErrorKind | "Broken";
  message: string;
  code?: string;
  values?: Record<string, string>;
  line?: number;
  column?: number;
}

export type Outcome<T> = { value: T; refusal?: undefined } | { value?: undefined; refusal: Refusal };

export function refusalOf(thrown: unknown): Refusal {
  const {
    kind = "Broken",
    message = String(thrown),
    code,
    values,
    line,
    column,
  } = thrown as Partial<HupaiError>;
  return { kind, message, code, values, line, column };
}

/** Whether its worker must be replaced. */
export function isFatal(refusal?: Refusal): boolean {
  return refusal?.kind === "Broken" || refusal?.kind === "OutOfMemory";
}

/** Only bad input is caught. */
export function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (thrown) {
    const refusal = refusalOf(thrown);
    if (isFatal(refusal)) throw thrown;
    return { refusal };
  }
}
