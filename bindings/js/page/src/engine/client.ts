/** The page's side of its two workers. The main thread loads no WebAssembly. */

import type { Setup } from "../position";
import type { Jobs } from "./jobs";
import type { Outcome } from "./outcome";

export type Job = keyof Jobs;
export type Input<J extends Job> = Parameters<Jobs[J]>[1];
export type Output<J extends Job> = ReturnType<Jobs[J]>;

export interface Request {
  id: number;
  job: Job;
  setup: Setup;
  input: unknown;
}

export type Reply = { id: number; done: number } | { id: number; outcome: Outcome<unknown> };

interface Waiting {
  settle: (outcome?: Outcome<unknown>) => void;
  progress?: (done: number) => void;
}

export interface Asked<T> {
  /** It is undefined if the work gave way to other work. */
  outcome: Promise<Outcome<T> | undefined>;
  /** Ends the worker, if it is still at this. */
  stop: () => void;
}

export class Engine {
  #worker?: Worker;
  #file = "";
  #waiting = new Map<number, Waiting>();
  #lastId = 0;

  ask<J extends Job>(
    job: J,
    setup: Setup,
    input: Input<J>,
    progress?: (done: number) => void,
  ): Asked<Output<J>> {
    // WebAssembly gives no memory back, so a worker compiles only one rule file in its life.
    if (this.#file !== "" && setup.file !== this.#file) this.#end();
    this.#file = setup.file;
    const id = ++this.#lastId;
    const outcome = new Promise<Outcome<unknown> | undefined>((settle) =>
      this.#waiting.set(id, { settle, progress }),
    );
    (this.#worker ??= this.#start()).postMessage({ id, job, setup, input } satisfies Request);
    const stop = () => {
      if (this.#waiting.has(id)) this.#end();
    };
    return { outcome: outcome as Asked<Output<J>>["outcome"], stop };
  }

  #start(): Worker {
    const worker = new Worker(new URL("worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => {
      this.#end({ refusal: { kind: "Broken", message: "the worker could not be loaded" } });
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const waiting = this.#waiting.get(data.id);
      if ("done" in data) waiting?.progress?.(data.done);
      else if (data.outcome.refusal?.kind === "Broken") this.#end(data.outcome);
      else {
        this.#waiting.delete(data.id);
        waiting?.settle(data.outcome);
      }
    };
    return worker;
  }

  #end(outcome?: Outcome<unknown>): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { settle } of this.#waiting.values()) settle(outcome);
    this.#waiting.clear();
  }
}

/** For what takes less than a frame. */
export const quick = new Engine();
/** For plans, deals and the lesson. */
export const slow = new Engine();
