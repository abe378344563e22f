// Serves the built page from a folder of its own, and opens it in the Chromium that is on the PATH.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import { preview } from "vite";

export const WIDTHS = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 860 } };

export const PATIENCE_MS = 60_000;

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export async function serve() {
  const server = await preview({
    root: path(".."),
    base: "/some/folder/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "silent",
  });
  return { address: server.resolvedUrls.local[0], close: () => server.close() };
}

export function launchChromium() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

export async function launch() {
  const [server, browser] = [await serve(), await launchChromium()];
  const { address } = server;
  /** Whatever a page throws, and whatever it asks of another host. */
  const faults = [];

  async function open(link, { width = "desktop", watch, ...options } = {}) {
    const page = await browser.newPage({
      viewport: WIDTHS[width],
      hasTouch: width === "phone",
      locale: "en",
      ...options,
    });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) =>
        /^(data|blob):/.test(request.url()) ||
        request.url().startsWith(address) ||
        faults.push(request.url()),
    );
    await watch?.(page);
    await page.goto(address + (link && `#${typeof link === "string" ? link : new URLSearchParams(link)}`));
    await page.locator(".rules").waitFor();
    return page;
  }

  return { open, faults, close: () => browser.close().then(() => server.close()) };
}

export function printed(...words) {
  return execFileSync(path("../../../../target/debug/hupai"), words, { encoding: "utf8" });
}

/** What the command answers, as JSON. */
export const command = (...words) => JSON.parse(printed(...words, "--json"));

export const percent = (share) => `${(100 * share).toFixed(2)}%`;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const linked = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);
export const isLinked = (page, key, value) =>
  page.waitForFunction(
    ([key, value]) => new URLSearchParams(location.hash.slice(1)).get(key) === value,
    [key, value],
  );

/** Waits until the page shows no stale answer and does no work. */
export async function settled(page) {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true], progress"));
}
