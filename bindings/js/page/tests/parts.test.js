// The main path of each part, at both widths, with the figures held to the command's.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import axe from "axe-core";

import { button, command, isLinked, launch, linked, percent, settled, WIDTHS } from "./browser.js";

const { open, faults, close } = await launch();
after(close);

const RIICHI = ["--rules", "riichi"];

async function isSound(page) {
  await settled(page);
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      [],
    );
  }
  assert(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "it scrolls sideways",
  );
  assert.deepEqual(await page.evaluate(smallTexts), []);
  assert.deepEqual(faults, []);
}

/** The texts that are drawn under 11 px. */
function smallTexts() {
  const hasText = (element) =>
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const size = (element) =>
    parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
  return [...document.querySelectorAll("body *")]
    .filter((element) => hasText(element) && element.checkVisibility() && size(element) < 10.95)
    .map((element) => `${size(element)} px: ${element.outerHTML.slice(0, 80)}`);
}

/** Presses Tab until the control of that name has the focus. */
async function tabTo(page, name) {
  for (let presses = 0; presses < 150; presses++) {
    await page.keyboard.press("Tab");
    if (
      (await page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)) ===
      name
    )
      return;
  }
  assert.fail(`Tab never reaches ${name}`);
}

async function discardsMatch(page, hand, ...options) {
  await settled(page);
  const shown = await page.locator(".discards > li").evaluateAll((rows) =>
    rows.map((row) => {
      const [tile, ...useful] = [...row.querySelectorAll("[data-tile]")].map((face) => face.dataset.tile);
      return [
        tile,
        [
          useful,
          parseInt(row.querySelector("strong").textContent),
          row.querySelector(".percent")?.textContent,
        ],
      ];
    }),
  );
  const chances = new Map(command("plan", hand, ...options).discards.map((it) => [it.tile, percent(it.win)]));
  const expected = command(
    "analyze",
    hand,
    ...options.filter((it) => !it.startsWith("--draws")),
  ).discards.map((it) => [it.tile, [it.useful.map(({ tile }) => tile), it.live, chances.get(it.tile)]]);
  assert.deepEqual(new Map(shown), new Map(expected));
  const order = shown.map(([, [, , chance]]) => parseFloat(chance ?? "-1"));
  assert.deepEqual(
    order,
    order.toSorted((a, b) => b - a),
  );
}

for (const width of Object.keys(WIDTHS)) {
  const press = (control) => (width === "phone" ? control.tap() : control.click());

  test(`a hand is played on a ${width}`, async () => {
    const page = await open("rules=riichi&hand=34068m2357p45688s", { width });
    await discardsMatch(page, "34568m2357p45688s", ...RIICHI);
    await isSound(page);

    await press(button(page, "Discard 8 of characters"));
    await press(button(page, "Draw 6 of dots"));
    await isLinked(page, "hand", "3406m23567p45688s");
    await discardsMatch(page, "3456m23567p45688s", ...RIICHI, "--discarded=8m", "--draws=11");

    await press(button(page, "Discard 3 of characters"));
    await press(button(page, "See what can be called"));
    await press(button(page, "1 of dots"));
    await button(page, "Call 1 of dots, 2 of dots, 3 of dots").waitFor();
    await isSound(page);
    await press(button(page, "Win on it"));
    await page.getByText("A win", { exact: true }).first().waitFor();
    await page.locator(".splits").getByRole("img", { name: "red 5 of characters" }).waitFor();
    await isSound(page);

    await page.reload();
    await press(button(page, "Undo"));
    await isLinked(page, "offer", "1p");
    await press(button(page, "Call 1 of dots, 2 of dots, 3 of dots"));
    await isLinked(page, "hand", "406m567p45688s[123p]");
    await page.goBack();
    await press(button(page, "Draw by chance"));
    await isLinked(page, "seen", "1p");
    await page.locator(".discards, .splits").waitFor();
  });

  test(`danger is marked on a ${width}`, async () => {
    const page = await open("part=danger&hand=123m4p&discarded=9s", { width });
    await press(page.getByRole("button", { name: /^4 of characters:/ }));
    await press(page.getByRole("radio", { name: "Meld" }));
    for (let copy = 0; copy < 3; copy++) await press(page.getByRole("button", { name: /^white dragon:/ }));
    await isLinked(page, "called", "[555z]");
    for (const weight of ["5", "2.5"]) {
      await settled(page);
      const { waits } = command(
        "waits",
        ...RIICHI,
        "--seen=1234m4p9s",
        "--safe=4m",
        "--called=555z",
        "--good-waits",
        weight,
      );
      assert.deepEqual(
        await page.locator(".heat").allTextContents(),
        waits.map((it) => (it.tile === "4m" ? "safe" : percent(it.probability))),
      );
      await page.getByLabel("Weight of good waits").fill("2.5");
    }
    await isSound(page);
  });

  test(`the lesson is followed on a ${width}`, async () => {
    const page = await open("part=inside&rules=riichi&hand=34568m2357p45688s", { width });
    const [walking, counting] = [page.locator(".walking"), page.locator(".counting")];
    await press(button(walking, "To the end"));
    const [{ steps, died_at }] = command("tables", "exact-riichi", "--trace", "34568m2357p45688s").walks;
    assert.equal(died_at, "7m");
    await walking.getByText("The hand dies at 7 of characters").waitFor();
    await walking.getByText(`next[${steps.at(-1).from}]`).waitFor();
    await isSound(page);

    await press(button(page, "Deal a win"));
    await page.waitForFunction(() => !location.hash.includes("34568m"));
    await settled(page);
    await press(button(walking, "To the end"));
    await walking.getByText("a state that accepts").waitFor();
    await press(button(counting, "To the end"));
    await counting.getByRole("button", { name: /14 tiles.*your hand; wins/ }).waitFor();
    const { deals, layers } = command("count", ...RIICHI, "--trace");
    assert.equal(await page.locator(".total strong").textContent(), BigInt(deals).toLocaleString("en"));

    const cell = layers.at(-1).cells[3];
    await press(counting.getByRole("button", { name: `State ${cell.state}, ${cell.tiles} tile` }));
    const flows = await page.locator(".flows tbody td:last-child").allTextContents();
    assert.equal(
      flows.reduce((sum, flow) => sum + BigInt(flow.replace(/\D/g, "")), 0n),
      BigInt(cell.deals),
    );
    const sum = page.locator(".flows tfoot th:last-child");
    assert.equal(await sum.textContent(), BigInt(cell.deals).toLocaleString("en"));
    const box = await sum.boundingBox();
    assert(box.x + box.width <= WIDTHS[width].width);
    await isSound(page);
  });
}

test("the keyboard alone reaches each part's main path", async () => {
  const page = await open("hand=23m55z");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await tabTo(page, "1 of characters");
  await keys("ArrowDown", "ArrowRight", "Enter");
  await isLinked(page, "hand", "23m2p55z");
  await tabTo(page, "Discard 2 of dots");
  await keys("Space");
  await isLinked(page, "discarded", "2p");
  await settled(page);
  await keys("Tab", "Enter");
  await isLinked(page, "hand", "123m55z");

  await tabTo(page, "Danger");
  await keys("Enter");
  await settled(page);
  await tabTo(page, await page.locator(".kinds button").first().getAttribute("aria-label"));
  await keys("Enter");
  await isLinked(page, "theirs", "1m");

  await tabTo(page, "Inside");
  await keys("Enter");
  await settled(page);
  await tabTo(page, "Next");
  await keys("Enter");
  await page.getByText("Next it reads 2 of characters").waitFor();
  await tabTo(page, "Layer");
  await keys("Tab", "ArrowRight");
  await page.locator(".flows h3", { hasText: "2 tiles: 6 deals" }).waitFor();
});

test("a hand is built by quick taps, melds and all", async () => {
  const page = await open("rules=riichi");
  await button(page, "Red 5").click();
  await page
    .locator(".kinds")
    .evaluate((kinds) => [4, 4, 4, 4, 4, 27].forEach((kind) => kinds.children[kind].click()));
  await page.waitForFunction(() => /hand=0[05]{3}m1z$/.test(location.hash));
  await button(page, "Declare the quad 5 of characters").click();
  await page.waitForFunction(() => /hand=1z%7B0[05]{3}m%7D$/.test(location.hash));

  await page.getByRole("radio", { name: "Meld" }).check();
  for (const name of ["east", "south", "west"]) await button(page, name).click();
  await page.getByText("Those tiles make no meld").waitFor();
  await page.getByLabel("Your hand, as text").fill("二三万 白白 碰东东东");
  await page.getByLabel("Your discards, as text").fill("4m");
  await page.getByText("furiten", { exact: true }).waitFor();
  await page.getByLabel("Seen tiles, as text").fill("1111m444m");
  await page.getByText("dead", { exact: true }).waitFor();

  await page.getByLabel("Shanten to deal").selectOption("3");
  await button(page, "Deal").click();
  await isLinked(page, "seen", null);
  assert.equal(command("analyze", linked(page, "hand"), ...RIICHI).shanten, 3);
  await page.getByText("Improving tiles").click();
  await page.getByText("After discarding").waitFor();
  await isSound(page);
});

test("the switches are those of the command", async () => {
  const page = await open("rules=sichuan&hand=1123m3456p23578s9s");
  await page.getByText("Switches").click();
  await page.getByLabel("Void suit").selectOption("p");
  await page.getByLabel("Wild kind").selectOption("9s");
  await page.getByLabel("Allow a fifth copy").click();
  await discardsMatch(page, "1123m3456p235789s", "--rules=sichuan", "--void=p", "--wild=9s", "--fifth-copy");
});

test("the language is the browser's until it is switched", async () => {
  const page = await open("part=inside&rules=mcr&hand=147m258p369s12345z", { locale: "zh-TW" });
  await settled(page);
  for (const language of ["ja", "zh"]) {
    for (let step = 0; step < 44; step += 4) {
      await page.getByRole("slider").first().fill(`${step}`);
      assert.doesNotMatch(
        await page.locator(".now, .figures .words").allTextContents().then(String),
        /[a-z]{3}/,
      );
    }
    await page.locator("header select").selectOption(language);
  }
  await page.locator("header select").selectOption("ja");
  await page.reload();
  await page.getByRole("link", { name: "危険度" }).waitFor();
  await isSound(page);
});
