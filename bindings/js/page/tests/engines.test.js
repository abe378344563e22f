// The main flows in Firefox and WebKit, through WebDriver. WebKit needs a display, such as `xvfb-run` gives.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { command, PATIENCE_MS, percent, serve } from "./browser.js";

const { address, close } = await serve();
after(close);

const onPath = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

const ENGINES = {
  Firefox: async (t) => {
    const options = new firefox.Options().setBinary(onPath("firefox-esr")).addArguments("--headless");
    const driver = await firefox.Driver.createSession(
      options,
      new firefox.ServiceBuilder(onPath("geckodriver")).build(),
    );
    t.after(() => driver.quit());
    return driver;
  },
  WebKit: async (t) => {
    const port = await findFreePort();
    const service = new DriverService(onPath("WebKitWebDriver"), {
      port,
      args: [`--port=${port}`],
      loopback: true,
    });
    const builder = new Builder().usingServer(await service.start());
    const driver = await builder.withCapabilities({ browserName: "MiniBrowser" }).build();
    t.after(() => driver.quit().finally(() => service.kill()));
    return driver;
  },
};

for (const [engine, start] of Object.entries(ENGINES)) {
  test(`the main flows work in ${engine}`, async (t) => {
    const driver = await start(t);
    const find = (path) => driver.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
    const shows = (words) => find(`//main[contains(., "${words}")]`);
    const press = async (name) =>
      driver.executeScript(
        "arguments[0].click()",
        await find(`//*[self::a or self::button][@aria-label="${name}" or .="${name}"]`),
      );
    const isLinked = (piece) =>
      driver.wait(async () => (await driver.getCurrentUrl()).includes(piece), PATIENCE_MS);

    await driver.get(`${address}#rules=riichi&hand=34568m2357p45688s`);
    await shows(percent(command("plan", "34568m2357p45688s", "--rules=riichi").win));
    await press("Discard 8 of characters");
    await press("Draw 6 of dots");
    await isLinked("draws=11");

    await press("Danger");
    const { waits } = command("waits", "--rules=riichi", "--seen=34568m23567p45688s");
    await shows(percent(waits[0].probability));

    await press("Inside");
    await press("To the end");
    await shows("So the hand does not win");

    // More changes than WebKit lets into its history in ten seconds.
    await driver.get(`${address}#${new URLSearchParams({ hand: "11m", file: 'name = "x"\n' })}`);
    const file = `form = [{ name = "lone-pair", parts = [{ of = "pair" }] }] # ${"a".repeat(80)}z`;
    await (await find("//textarea")).sendKeys(file);
    await shows("How it splits");
    await isLinked("aaz");
    assert.equal(await (await find("//textarea")).getAttribute("value"), `name = "x"\n${file}`);
  });
}
