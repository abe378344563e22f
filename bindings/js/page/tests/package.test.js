// The npm package as its users get it: packed, installed elsewhere, and run by their tools.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import * as vite from "vite";

import { launchChromium, printed } from "./browser.js";

const source = fileURLToPath(new URL("../..", import.meta.url));
const root = realpathSync(mkdtempSync(join(tmpdir(), "hupai-")));
after(() => rmSync(root, { recursive: true }));

const run = (program, ...words) =>
  execFileSync(program, words, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
const write = (name, text) => writeFileSync(join(root, name), text);

function node(name, text, ...options) {
  write(name, text);
  return run(process.execPath, ...options, name);
}

// Packing must build what is missing.
rmSync(join(source, "dist"), { recursive: true, force: true });
write("package.json", "{}");
run("npm", "install", "--offline", "--no-audit", run("npm", "pack", "--silent", source));

const ASK = 'shanten("123m456p789s1135z")';

test("Node imports and requires each entry", () => {
  for (const entry of ["hupai", "hupai/lite"]) {
    assert.equal(node("a.mjs", `import { shanten } from "${entry}"; console.log(${ASK})`), "1");
    assert.equal(node("a.cjs", `const { shanten } = require("${entry}"); console.log(${ASK})`), "1");
  }
  const bytes = (name) => `require("fs").readFileSync(require.resolve("hupai/${name}.wasm"))`;
  assert.equal(
    node("a.cjs", `require("hupai/load").load(${bytes("hupai")}).then(({ shanten }) => console.log(${ASK}))`),
    "1",
  );
  const generate = `require("hupai/generate").generate(${bytes("generate")}, { lang: "c", rules: "riichi" })`;
  assert(
    node("a.cjs", `${generate}.then((it) => console.log(it.source))`) ===
      printed("generate", "--rules=riichi", "--lang=c").trim(),
  );
});

test("esbuild bundles it in each format", () => {
  write("entry.js", `import { shanten } from "hupai"; console.log(${ASK})`);
  for (const [format, platform, output] of [
    ["iife", "browser", "b.cjs"],
    ["esm", "browser", "b.mjs"],
    ["cjs", "node", "b.cjs"],
    ["esm", "node", "b.mjs"],
  ]) {
    const options = [`--format=${format}`, `--platform=${platform}`, `--outfile=${output}`];
    run(join(source, "node_modules/.bin/esbuild"), "entry.js", "--bundle", ...options);
    assert.equal(run(process.execPath, output), "1");
  }
});

test("running out of memory is an error that says so", () => {
  const plan =
    'new (require("hupai").Hand)("147m258p369s12345z", { rules: "riichi" }).plan({ draws: 30, detours: 2 })';
  const script = `try { ${plan} } catch (error) { console.log(error.kind, error.message) }`;
  assert.match(node("a.cjs", script, "--wasm-max-mem-pages=100"), /^OutOfMemory .*out of memory/);
});

test("Vite serves it and builds it, and a worker gets its first message", async (t) => {
  write("index.html", '<script type="module" src="main.js"></script>');
  write("worker.js", `import { shanten } from "hupai"; onmessage = ({ data }) => postMessage(shanten(data))`);
  write(
    "main.js",
    `import { shanten } from "hupai";
    import wasm from "hupai/hupai.wasm?url";
    import { load } from "hupai/load";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.postMessage("11m");
    worker.onmessage = async ({ data }) => (document.title = [${ASK}, data, (await load(wasm)).${ASK}].join());`,
  );
  const browser = await launchChromium();
  t.after(() => browser.close());
  const listen = { host: "127.0.0.1", port: 0 };
  const config = { root, configFile: false, logLevel: "silent", server: listen, preview: listen };
  await vite.build(config);
  for (const server of [await vite.preview(config), await (await vite.createServer(config)).listen()]) {
    t.after(() => server.close());
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    await page.waitForFunction(() => document.title !== "");
    assert.equal(await page.title(), "1,-1,1");
  }
});
