// The three parts read one position, and only legal moves change it.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";

import { button, command, isLinked, launch, linked, percent, settled, WIDTHS } from "./browser.js";

const { open, faults, close } = await launch();
after(close);

const RULE_FILES = new URL("../../../../examples/rules/", import.meta.url);

/** Goes to another link of a page that is open, and waits for its answers. */
async function visit(page, link) {
  await page.evaluate(
    async (link) => {
      const moved = new Promise((resume) => addEventListener("hashchange", resume, { once: true }));
      location.hash = link;
      await moved;
      await new Promise(requestAnimationFrame);
    },
    `${new URLSearchParams(link)}`,
  );
  await settled(page);
}

/** Whether the hand wins, in Hand and then in Inside. */
async function verdicts(page, link) {
  await visit(page, { ...link, draws: 0 });
  const inHand = await page.locator(".verdict strong").allTextContents();
  await visit(page, { ...link, part: "inside" });
  await button(page.locator(".walking"), "To the end").dispatchEvent("click");
  return [
    inHand[0] === "A win",
    (await page.locator(".lesson-verdict").getAttribute("data-wins")) === "true",
  ];
}

test("Hand and Inside give the command's verdict under every game", async () => {
  const page = await open("");
  const files = readdirSync(RULE_FILES).filter((name) => name.endsWith(".toml"));
  const games = [
    ...["basic", "riichi", "sanma", "hongkong", "mcr", "sichuan", "taiwan"].map((rules) => [
      { rules },
      rules,
    ]),
    ...files.map((example) => [{ example }, new URL(example, RULE_FILES).pathname]),
  ];
  for (const [link, rules] of games) {
    for (const shanten of [-1, 0]) {
      const { hand } = command(
        "sample",
        `--rules=${rules}`,
        `--shanten=${shanten}`,
        "--seed=7",
        "--no-fifth-copy",
      );
      assert.deepEqual(
        await verdicts(page, { ...link, hand }),
        [shanten < 0, shanten < 0],
        `${rules} ${hand}`,
      );
      if (link.example === "hongzhong.toml")
        await page.getByText("leaves out the deals that win only").waitFor();
    }
  }
  for (const [link, wins] of [
    [{ rules: "riichi", hand: "156m456p789s11z[234m]" }, false],
    [{ rules: "riichi", hand: "567m456p789s11z[234m]" }, true],
    [{ rules: "sichuan", hand: "123456m123p78955s" }, false],
    [{ example: "hongzhong", hand: "123m46p789s1155s77z" }, true],
  ])
    assert.deepEqual(await verdicts(page, link), [wins, wins], link.hand);
  assert.deepEqual(faults, []);
});

test("every tile that counts is in sight, and goes with Clear", async () => {
  const page = await open("hand=23m456p789s11777z&called=[111m]&theirs=44m&offer=4m");
  await page.locator(".heading", { hasText: "2 live" }).waitFor();
  for (const zone of ["Their melds", "Their discards", "On offer"])
    await page.getByLabel(`${zone}, as text`).waitFor();
  await button(page, "Clear").click();
  await isLinked(page, "called", null);
  assert.deepEqual([linked(page, "theirs"), linked(page, "offer")], [null, null]);
});

test("Danger takes a row of discards, and the reader's void suit is not the opponent's", async () => {
  const page = await open("part=danger&rules=sichuan&void=m&hand=159p");
  for (let tap = 0; tap < 2; tap++) await page.getByRole("button", { name: /^5 of dots:/ }).click();
  await isLinked(page, "theirs", "55p");
  await settled(page);
  const { waits } = command("waits", "--rules=sichuan", "--seen=15559p", "--safe=5p");
  const figure = (tile) => percent(waits.find((it) => it.tile === tile).probability);
  assert.equal(await page.locator(".heat").first().textContent(), figure("1m"));
  const own = (await page.locator(".own-tiles li").allTextContents()).map((text) => text.trim());
  assert.deepEqual(own, ["safe", figure("1p"), figure("9p")]);
});

test("furiten bars a win on a discard, and a passed tile is seen", async () => {
  const page = await open("hand=23m456p789s11z[777z]&seen=114m&discarded=9p4m&offer=1m");
  await page.getByText("cannot win on a discard").waitFor();
  assert.equal(await button(page, "Win on it").count(), 0);
  await button(page, "Pass").click();
  await isLinked(page, "seen", "1141m");

  await visit(page, "hand=23m456p789s11z[777z]&offer=1m");
  await button(page, "Pass").click();
  await isLinked(page, "passed", "1m");
  await page.getByText("furiten", { exact: true }).waitFor();
});

test("a double tap is one move, the draws fall, and Undo spares typing", async () => {
  const page = await open("hand=1m", { width: "phone" });
  await page.getByLabel("Your hand, as text").fill("34568m2357p45688s");
  await settled(page);
  const box = await page.locator(".best-discard").boundingBox();
  await page.mouse.dblclick(box.x + 10, box.y + 10, { delay: 60 });
  await button(page, "Draw by chance").waitFor();
  assert.match(linked(page, "discarded"), /^\d[mps]$/);
  await button(page, "Draw by chance").tap();
  await isLinked(page, "draws", "11");
  for (let undo = 0; undo < 4; undo++) await button(page, "Undo").dispatchEvent("click");
  await isLinked(page, "draws", null);
  assert.equal(linked(page, "hand"), "34568m2357p45688s");
});

test("a phone's first screen has the hand and its best discard", async () => {
  const page = await open("hand=34568m2357p45688s", { width: "phone" });
  await settled(page);
  const best = page.locator(".best-discard");
  const { discards } = command("plan", "34568m2357p45688s", "--rules=riichi");
  assert.equal(await best.locator("[data-tile]").getAttribute("data-tile"), discards[0].tile);
  for (const part of [best, page.locator(".table .zone")]) {
    const { y, height } = await part.boundingBox();
    assert(y + height <= WIDTHS.phone.height);
  }
});

test("a state is shown whole, and an honour is in no run", async () => {
  const page = await open("part=inside&rules=basic&hand=1122m3344p5566s77z");
  await settled(page);
  const seen = [];
  for (let step = 0; step < 36; step++) {
    await button(page.locator(".walking"), "Next").click();
    seen.push(await page.locator(".now").textContent());
  }
  assert.doesNotMatch(seen.join(), /and \d+ more/);

  await visit(page, "part=inside&rules=basic&hand=123m456p789s12223z");
  await button(page.locator(".walking"), "To the end").click();
  await button(page.locator(".walking"), "Back").click();
  assert.match(await page.locator(".now").textContent(), /1 honour left over/);
});
