// Measures the download before the first answer, and the time from a tap to its answer. Only the size can fail.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";

import { launch, settled, WIDTHS } from "./browser.js";

const { open, close } = await launch();

const responses = new Map();
const page = await open("rules=riichi&hand=34568m2357p4568s", {
  watch: (page) => page.context().on("response", (response) => responses.set(response.url(), response)),
});
await page.locator(".verdict strong").waitFor();
let bytes = 0;
for (const url of [...responses.keys()]) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
console.log(`${bytes} bytes gzipped, in ${responses.size} files, before the first answer`);
assert([...responses.keys()].some((url) => url.endsWith(".wasm")) && bytes <= 1_200_000);

/**
 * From a click until its answer is in the page, and then the work of the frame that lays it out and paints it. The wait
 * for that frame to begin is left out. The hands have 13 and 14 tiles in turn.
 */
async function taps(pause) {
  const times = await page.evaluate(async (pause) => {
    const times = [];
    for (let tap = 0; tap < 40; tap++) {
      const isDraw = tap % 2 === 0;
      const answer = isDraw ? ".answer[aria-busy=false] .discards" : ".answer[aria-busy=false] .useful.large";
      const button = isDraw
        ? document.querySelector(".kinds").children[27 + (tap % 7)]
        : document.querySelector(".table .zone").lastChild;
      await new Promise((resume) => setTimeout(resume, pause));
      const start = performance.now();
      await new Promise((resume) => {
        const observer = new MutationObserver(
          () => document.querySelector(answer) && resume(observer.disconnect()),
        );
        observer.observe(document.body, { subtree: true, attributes: true, childList: true });
        button.click();
      });
      const answered = performance.now();
      await new Promise(requestAnimationFrame);
      const frameStart = performance.now();
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      times.push({ answer: answered - start, frame: performance.now() - frameStart });
    }
    return times;
  }, pause);
  const spread = (key) => {
    const sorted = times.map((time) => time[key]).sort((a, b) => a - b);
    return `median ${sorted[20].toFixed(1)} ms, ninth decile ${sorted[36].toFixed(1)} ms`;
  };
  return `the answer: ${spread("answer")}; its frame: ${spread("frame")}`;
}

await settled(page);
for (const [name, size] of Object.entries(WIDTHS)) {
  await page.setViewportSize(size);
  console.log(`A tap on a ${name}, with plans between; ${await taps(250)}`);
}

await page.evaluate(() => (location.hash = "rules=riichi&hand=147m258p369s12345z&draws=30"));
await page.locator(".answer progress[value]").waitFor();
const longestFrame = await page.evaluate(async () => {
  let [longest, last] = [0, performance.now()];
  while (document.querySelector("progress")) {
    await new Promise(requestAnimationFrame);
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
  }
  return longest;
});
console.log(`The longest frame while a far hand is planned: ${longestFrame.toFixed(1)} ms`);
await close();
