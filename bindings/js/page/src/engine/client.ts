/** The page's side of its workers. It fetches and compiles the WebAssembly once for them all, and runs none itself. */

import wasmAddress from "hupai/hupai.wasm?url";

import type { Setup } from "../position";
import type { Jobs } from "./jobs";
import { isFatal, type Outcome, refusalOf } from "./outcome";

export type Job = keyof Jobs;
export type Input<J extends Job> = Parameters<Jobs[J]>[1];
export type Output<J extends Job> = Awaited<ReturnType<Jobs[J]>>;

export interface Request {
  id: number;
  job: Job;
  setup: Setup;
  input: unknown;
  wasm: WebAssembly.Module;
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

let compiling: Promise<WebAssembly.Module> | undefined;

/** Not as a stream, which would need the server to know the file's type. After a failure it is fetched again. */
function compiled(): Promise<WebAssembly.Module> {
  compiling ??= fetch(wasmAddress)
    .then(async (response) => WebAssembly.compile(await response.arrayBuffer()))
    .catch((thrown: unknown) => {
      compiling = undefined;
      throw thrown;
    });
  return compiling;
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
    const worker = (this.#worker ??= this.#start());
    compiled().then(
      (wasm) => worker.postMessage({ id, job, setup, input, wasm } satisfies Request),
      (thrown: unknown) => this.#end({ refusal: refusalOf(thrown) }),
    );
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
      else if (isFatal(data.outcome.refusal)) this.#end(data.outcome);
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
/** For a server's file, which gives way to nothing. */
export const patient = new Engine();
