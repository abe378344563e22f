// Links, rule files and work that goes wrong or takes long.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { command, launch, settled } from "./browser.js";

const { open, faults, close } = await launch();
after(close);

const pairs = (name) =>
  `name = "${name}"\n\n[[form]]\nname = "${name}"\nparts = [{ count = 4, of = "pair" }]\n`;
const says = (page, words) => page.getByRole("alert").filter({ hasText: words }).first().waitFor();
const verdict = (page, words) => page.locator(".verdict[aria-busy=false]", { hasText: words }).waitFor();

test("each stored link opens whole", async () => {
  for (const [link, words] of JSON.parse(readFileSync(new URL("links-1.json", import.meta.url)))) {
    const page = await open(link);
    await page.getByText(words).first().waitFor();
    await settled(page);
    assert.deepEqual(await page.getByRole("alert").allTextContents(), [], link);
    await page.close();
  }
});

test("a bad link gives a message, and the page goes on", async () => {
  for (const [link, words] of [
    ["hand=11m&<img src=x>=1", "<img src=x>=1"],
    ["hand=11m&hand=22m", "hand=22m"],
    ["hand=11m&example=chess", "chess"],
    ["hand=11m&rules=chess", "no such rule set"],
    ["hand=11m8z%E0%A4", "there is no 8z"],
    ["hand=11m&void=m", "no void suit"],
    ["hand=11m&seen=111m", "five copies"],
    ["hand=1m&draws=1.5", "not a whole number"],
    ["part=danger&weight=x", "weight of good waits"],
    [`hand=${"1m".repeat(50_000)}`, "longer than the limit"],
  ]) {
    const page = await open(link);
    await says(page, words);
    assert.equal(await page.locator("img").count(), 0);
    await page.evaluate(() => (location.hash = "hand=123m55z"));
    await verdict(page, "A win");
    await page.close();
  }
  assert.deepEqual(faults, []);
});

test("markup in a rule file's names stays text", async () => {
  const name = "<img src=x onerror=alert(1)></p>";
  const page = await open({ file: pairs(name), hand: "1122m3344p" });
  await page.locator(".splits").getByText(name).waitFor();
  await page.getByRole("link", { name: "Inside" }).click();
  await page.getByRole("button", { name: "To the end" }).first().click();
  await page.locator(".ending", { hasText: name }).waitFor();
  assert.deepEqual([await page.locator("img").count(), faults], [0, []]);
});

test("a rule file is edited in place, and each version gets new workers", async () => {
  const workers = [];
  const page = await open("example=beginner&hand=11223344p", {
    watch: (page) => page.on("worker", (it) => workers.push(it)),
  });
  await page.getByText("Rule file", { exact: true }).click();
  const editor = page.getByRole("textbox", { name: "Rule file" });
  await editor.fill(pairs("x").replace('"pair"', '"pear"'));
  await says(page, "line 5");
  const [band, box] = [await page.locator(".fault").boundingBox(), await editor.boundingBox()];
  assert.equal(Math.floor((band.y - box.y) / 22) + 1, 5);

  const groups = Array.from({ length: 81 }, (_, at) => `${(at % 9) + 1}m ${Math.floor(at / 9) + 1}s`);
  await editor.fill(
    `name = "x"\n[[form]]\nname = "x"\nparts = [{ count = 7, of = ${JSON.stringify(groups)} }]`,
  );
  await says(page, "too large");
  for (let version = 0; version < 4; version++) {
    await editor.fill(pairs(`version-${version}`));
    await verdict(page, `version-${version}`);
  }
  assert(workers.length > 6 && page.workers().length <= 2);
});

test("a change while a plan is running gets its own answer", async () => {
  const page = await open("rules=riichi&hand=147m258p369s12345z&draws=30");
  await page.locator(".answer progress[value]").waitFor();
  await page.getByLabel("Your hand, as text").fill("123m456p789s1134s7z");
  await verdict(page, "Ready");
  await settled(page);
  const { win } = command("plan", "123m456p789s1134s7z", "--rules=riichi", "--draws=30");
  assert.equal(await page.locator(".percent").first().textContent(), `${(100 * win).toFixed(2)}%`);

  // The old chances go with the change itself, before any new ones come.
  const shown = await page.getByLabel("Draws left").evaluate(async (input) => {
    input.value = "31";
    input.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    return document.querySelectorAll(".percent").length;
  });
  assert.equal(shown, 0);
  await says(page, "must be from 0 to 30");
  assert.deepEqual(faults, []);
});
