/** What bad input throws. */

/** The crate's `ErrorKind`s, and `RuleFile` for a mistake in one. */
export type ErrorKind =
  | "Notation"
  | "NotInPlay"
  | "TooManyCopies"
  | "HandSize"
  | "IllegalMove"
  | "OutOfRange"
  | "NoHand"
  | "Rules"
  | "RuleFile"
  | "Stopped"
  /** The WebAssembly could get no more memory. What it had is lost until its worker or process ends. */
  | "OutOfMemory"
  /** An unknown option, or a value of the wrong type. */
  | "Argument";

export interface HupaiError extends Error {
  kind: ErrorKind;
  /** The name of the cause, and the values in its message, for wording it in another language. `hupai/lite` has neither. */
  code?: string;
  values?: Record<string, string>;
  /** For typed tiles, the character at fault, counted from 1. */
  column?: number;
  /** For a rule file, the line at fault, counted from 1. */
  line?: number;
}

export function isHupaiError(thrown: unknown): thrown is HupaiError {
  return thrown instanceof Error && "kind" in thrown;
}

/** @internal */
export function refusal(kind: ErrorKind, message: string): HupaiError {
  return Object.assign(kind === "Argument" ? new TypeError(message) : new Error(message), { kind });
}
