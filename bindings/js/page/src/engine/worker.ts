import type { Reply, Request } from "./client";
import { refusalOf } from "./outcome";

/** Requests would be lost while a plain import waits for the WebAssembly. */
const loading = import("./jobs");

const BETWEEN_REPORTS_MS = 80;

function reply(message: Reply): void {
  postMessage(message);
}

onmessage = async ({ data: { id, job, setup, input } }: MessageEvent<Request>) => {
  let reported = performance.now();
  const progress = (done: number) => {
    if (performance.now() - reported < BETWEEN_REPORTS_MS) return;
    reported = performance.now();
    reply({ id, done });
  };
  try {
    const { jobs } = await loading;
    reply({ id, outcome: { value: jobs[job](setup, input as never, progress) } });
  } catch (thrown) {
    reply({ id, outcome: { refusal: refusalOf(thrown) } });
  }
};
