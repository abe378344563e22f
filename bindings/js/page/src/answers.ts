/** Hooks that keep an answer in step with its question. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Input, type Job, type Output, quick, slow } from "./engine/client";
import type { Outcome } from "./engine/outcome";
import type { Setup } from "./position";

/** So long after the last change does slow work begin, so that quick taps start none. */
const SETTLING_MS = 120;

/** The last answer stays until the next comes, and says if it is stale. One that is `known` is not asked for. */
export function useQuick<J extends Job>(
  job: J,
  setup: Setup,
  input: Input<J>,
  known?: Output<J>,
): { outcome?: Outcome<Output<J>>; isStale: boolean } {
  const key = JSON.stringify([setup, input]);
  const last = useRef<{ key: string; outcome: Outcome<Output<J>> }>(undefined);
  const [, show] = useState<unknown>();
  if (known) last.current = { key, outcome: { value: known } };
  useLayoutEffect(() => {
    if (known) return;
    let isWanted = true;
    void quick.ask(job, setup, input).outcome.then((outcome) => {
      if (!outcome || !isWanted) return;
      last.current = { key, outcome };
      show(outcome);
    });
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { outcome: last.current?.outcome, isStale: last.current?.key !== key };
}

export interface Slow<T> {
  /** Undefined until the answer to this very question has come. */
  outcome?: Outcome<T>;
  /** The share of the work that is done, if that is known. */
  done?: number;
}

/** It asks only while `isWanted`. Work that is no longer wanted is stopped. */
export function useSlow<J extends Job>(
  job: J,
  setup: Setup,
  input: Input<J>,
  isWanted: boolean,
): Slow<Output<J>> {
  const key = JSON.stringify([setup, input]);
  const [last, setLast] = useState<Slow<Output<J>> & { key: string }>();
  useLayoutEffect(() => {
    if (!isWanted || (last?.key === key && last.outcome)) return;
    let stop: () => void = () => undefined;
    const timer = setTimeout(() => {
      const asked = slow.ask(job, setup, input, (done) => {
        setLast({ key, done });
      });
      stop = asked.stop;
      void asked.outcome.then((outcome) => {
        if (outcome) setLast({ key, outcome });
      });
    }, SETTLING_MS);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [key, isWanted]);
  return last?.key === key ? last : {};
}
