// Serves the built page from a folder of its own, and opens it in the Chromium that is on the PATH.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";
import { preview } from "vite";

export const WIDTHS = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 860 } };

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export async function launch() {
  const server = await preview({
    root: path(".."),
    base: "/some/folder/",
    preview: { host: "127.0.0.1", port: 0 },
    logLevel: "silent",
  });
  const address = server.resolvedUrls.local[0];
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  /** Whatever a page throws, and whatever it asks of another host. */
  const faults = [];

  async function open(link, { width = "desktop", watch, ...options } = {}) {
    const page = await browser.newPage({
      viewport: WIDTHS[width],
      hasTouch: width === "phone",
      locale: "en",
      ...options,
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) =>
        /^data:/.test(request.url()) || request.url().startsWith(address) || faults.push(request.url()),
    );
    await watch?.(page);
    await page.goto(address + (link && `#${typeof link === "string" ? link : new URLSearchParams(link)}`));
    await page.locator(".rules").waitFor();
    return page;
  }

  return { open, faults, close: () => browser.close().then(() => server.close()) };
}

/** What the command answers, as JSON. */
export function command(...words) {
  return JSON.parse(execFileSync(path("../../../../target/debug/hupai"), [...words, "--json"]));
}

/** Waits until the page shows no stale answer and does no work. */
export async function settled(page) {
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true], progress"));
}
