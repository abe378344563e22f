/** Hooks that keep an answer in step with its question. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Engine, type Input, type Job, type Output, quick, slow } from "./engine/client";
import type { Outcome } from "./engine/outcome";
import type { Setup } from "./position";

/** So long after the last change does slow work begin, so that quick taps start none. */
const SETTLING_MS = 120;

interface Asking<J extends Job> {
  engine: Engine;
  job: J;
  setup: Setup;
  input: Input<J>;
  delay: number;
  progress?: (done: number) => void;
}

/** Asks until an answer comes, since other work may end the worker. It gives a function that drops the question. */
function keepAsking<J extends Job>(
  { engine, job, setup, input, delay, progress }: Asking<J>,
  answer: (outcome: Outcome<Output<J>>) => void,
): () => void {
  let isWanted = true;
  let stop: () => void = () => undefined;
  const ask = () => {
    if (!isWanted) return;
    const asked = engine.ask(job, setup, input, progress);
    stop = asked.stop;
    void asked.outcome.then((outcome) => {
      if (!outcome) setTimeout(ask, SETTLING_MS);
      else if (isWanted) answer(outcome);
    });
  };
  if (delay > 0) setTimeout(ask, delay);
  else ask();
  return () => {
    isWanted = false;
    // A quick worker is done sooner than another could start.
    if (engine === slow) stop();
  };
}

/** The last answer stays until the next comes, and says if it is stale. One that is `known` is not asked for. */
export function useQuick<J extends Job>(
  job: J,
  setup: Setup,
  input: Input<J>,
  { known, delay = 0 }: { known?: Output<J>; delay?: number } = {},
): { outcome?: Outcome<Output<J>>; isStale: boolean } {
  const key = JSON.stringify([setup, input]);
  const last = useRef<{ key: string; outcome: Outcome<Output<J>> }>(undefined);
  const [, show] = useState<unknown>();
  if (known) last.current = { key, outcome: { value: known } };
  useLayoutEffect(() => {
    if (known) return;
    return keepAsking({ engine: quick, job, setup, input, delay }, (outcome) => {
      last.current = { key, outcome };
      show(outcome);
    });
  }, [key]);
  return { outcome: last.current?.outcome, isStale: last.current?.key !== key };
}

export interface Slow<T> {
  /** Undefined until the answer to this very question has come. */
  outcome?: Outcome<T>;
  /** The share of the work that is done, if that is known. */
  done?: number;
  isWorking: boolean;
}

/** It asks only while `isWanted`. Work that is no longer wanted is stopped. */
export function useSlow<J extends Job>(
  job: J,
  setup: Setup,
  input: Input<J>,
  isWanted: boolean,
): Slow<Output<J>> {
  const key = JSON.stringify([setup, input]);
  const [last, setLast] = useState<Omit<Slow<Output<J>>, "isWorking"> & { key: string }>();
  const own = last?.key === key ? last : undefined;
  useLayoutEffect(() => {
    if (!isWanted || own?.outcome) return;
    const progress = (done: number) => setLast({ key, done });
    return keepAsking({ engine: slow, job, setup, input, delay: SETTLING_MS, progress }, (outcome) =>
      setLast({ key, outcome }),
    );
  }, [key, isWanted]);
  return { ...own, isWorking: isWanted && !own?.outcome };
}
