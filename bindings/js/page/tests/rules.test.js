// Choosing, typing and downloading rules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { button, isLinked, launch, linked, printed, settled } from "./browser.js";

const { open, faults, close } = await launch();
after(close);

const FILE = 'name = "mine"\nform = [{ name = "lone-pair", parts = [{ of = "pair" }] }]\n';
const editorOf = (page) => page.getByRole("textbox", { name: "Rule file" });

test("the editor keeps each key at any pace, and the WebAssembly is fetched once", async () => {
  const fetched = [];
  const watch = (page) => page.context().on("request", (request) => fetched.push(request.url()));
  const page = await open({ file: FILE, hand: "11m" }, { watch });
  await editorOf(page).press("Control+End");
  for (const delay of [0, 330, 350, 370, 400]) await editorOf(page).pressSequentially("#ab", { delay });
  await settled(page);
  assert.equal(await editorOf(page).inputValue(), FILE + "#ab".repeat(5));
  await isLinked(page, "file", FILE + "#ab".repeat(5));
  assert.equal(fetched.filter((url) => url.endsWith(".wasm")).length, 1);

  const picker = page.getByRole("combobox").nth(1);
  await picker.selectOption("rules=sichuan");
  await isLinked(page, "file", null);
  await page.reload();
  await picker.selectOption("file=");
  await isLinked(page, "file", FILE + "#ab".repeat(5));
});

test("an input method is not interrupted", async () => {
  const page = await open("rules=riichi");
  const field = page.getByLabel("Your hand, as text");
  const devTools = await page.context().newCDPSession(page);
  await field.focus();
  for (const [keys, text] of [
    ["yiersanwan", "一二三万"],
    ["baibai", "白白"],
  ]) {
    for (let length = 1; length <= keys.length; length++) {
      const composed = { text: keys.slice(0, length), selectionStart: length, selectionEnd: length };
      await devTools.send("Input.imeSetComposition", composed);
      await settled(page);
    }
    await devTools.send("Input.insertText", { text });
  }
  await page.locator(".verdict", { hasText: "A win" }).waitFor();
  assert.equal(await field.inputValue(), "一二三万白白");
});

test("rules that do not load give no answer, and a stray void suit can be cleared", async () => {
  const page = await open("example=chess&hand=11m");
  await page.getByRole("alert").first().waitFor();
  await settled(page);
  assert.equal(await page.locator(".verdict strong").count(), 0);

  await page.evaluate(() => (location.hash = "example=changsha.toml&hand=22m"));
  await page.locator(".verdict", { hasText: "A win" }).waitFor();

  await page.evaluate(() => (location.hash = "rules=riichi&void=m&hand=11m"));
  await page.getByLabel("Void suit").selectOption("");
  await page.locator(".verdict", { hasText: "A win" }).waitFor();
  assert.equal(linked(page, "void"), null);
});

test("a Chinese or Japanese reader gets games, forms and causes in their own words", async () => {
  for (const locale of ["zh", "ja"]) {
    const page = await open("example=changsha&hand=11m8z", { locale });
    const games = await page.locator(".rules > label option").allTextContents();
    assert.deepEqual(
      games.filter((name) => /[a-z]{3}/.test(name)),
      [],
    );
    for (const link of ["hand=11m8z", "hand=11111m", "rules=sichuan&hand=1z", "file=name+%3D+%22x%22"]) {
      await page.evaluate((link) => (location.hash = link), link);
      await page.reload();
      await page.locator(".notice small").first().waitFor();
      assert.equal(await page.locator(".notice [lang=en]").count(), 0, link);
    }
    await page.evaluate(() => (location.hash = "example=changsha&hand=111222333m55588p"));
    assert.doesNotMatch(await page.locator(".splits").textContent(), /[a-z]{3}/);
  }
});

test("a download is what the command prints, and its code is fetched only then", async () => {
  const fetched = [];
  const watch = (page) => page.context().on("request", (request) => fetched.push(request.url()));
  const page = await open("example=hongzhong&hand=11m", { watch });
  await settled(page);
  await page.getByText("Server file").click();
  assert(!fetched.some((url) => url.includes("generate")));
  const file = new URL("../../../../examples/rules/hongzhong.toml", import.meta.url).pathname;
  for (const language of ["go", "lua"]) {
    await page.getByLabel("Programming language").selectOption(language);
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    assert.equal(download.suggestedFilename(), `hongzhong.${language}`);
    // The command names the path of its rule file, which the page has none of.
    const plain = (source) => source.replace(/^.*To make it again.*$/m, "");
    const expected = printed("generate", "--rules", file, "--lang", language);
    assert(plain(readFileSync(await download.path(), "utf8")) === plain(expected));
  }
  assert.deepEqual(faults, []);
});
