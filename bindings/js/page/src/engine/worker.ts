import type { Reply, Request } from "./client";
import { jobs } from "./jobs";
import { start } from "./library";
import { refusalOf } from "./outcome";

const BETWEEN_REPORTS_MS = 80;

function reply(message: Reply): void {
  postMessage(message);
}

onmessage = async ({ data: { id, job, setup, input, wasm } }: MessageEvent<Request>) => {
  let reported = performance.now();
  const progress = (done: number) => {
    if (performance.now() - reported < BETWEEN_REPORTS_MS) return;
    reported = performance.now();
    reply({ id, done });
  };
  try {
    await start(wasm);
    reply({ id, outcome: { value: await jobs[job](setup, input as never, progress) } });
  } catch (thrown) {
    reply({ id, outcome: { refusal: refusalOf(thrown) } });
  }
};
