/** Hooks that keep an answer in step with its question. */

import { useLayoutEffect, useState } from "preact/hooks";

import { type Input, type Job, type Output, quick, slow } from "./engine/client";
import type { Outcome } from "./engine/outcome";
import type { Setup } from "./position";

/** So long after the last change does slow work begin, so that quick taps start none. */
const SETTLING_MS = 120;

/** The last answer stays until the next comes, which is a moment later, and says if it is stale. */
export function useQuick<J extends Job>(
  job: J,
  setup: Setup,
  input: Input<J>,
): { outcome?: Outcome<Output<J>>; isStale: boolean } {
  const key = JSON.stringify([setup, input]);
  const [last, setLast] = useState<{ key: string; outcome: Outcome<Output<J>> }>();
  useLayoutEffect(() => {
    let isWanted = true;
    void quick.ask(job, setup, input).outcome.then((outcome) => {
      if (outcome && isWanted) setLast({ key, outcome });
    });
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { outcome: last?.outcome, isStale: last?.key !== key };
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
