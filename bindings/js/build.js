// Builds dist/. It needs Rust with its wasm32-unknown-unknown target, and fetches the other tools that it lacks.

import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
/** The minor version of the oldest Rust that builds `wasm-bindgen-cli`. */
const OLDEST_RUST = 86;

process.chdir(fileURLToPath(new URL(".", import.meta.url)));

// What it builds must not end up in the output of `npm pack --silent`.
const run = (program, ...words) => execFileSync(program, words, { stdio: ["ignore", 2, 2] });
const printed = (program, ...words) => spawnSync(program, words, { encoding: "utf8" }).stdout?.trim() ?? "";

function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

function checkRust() {
  if (!printed("rustc", "--version")) fail("this build needs Rust: install it from https://rustup.rs");
  if (!existsSync(printed("rustc", "--print", "target-libdir", "--target", TARGET)))
    fail(`Rust has no WebAssembly target here. Add it with: rustup target add ${TARGET}`);
}

/** The command that writes the glue, which must have the version of the crate. */
function bindgen() {
  const [, version] = /^wasm-bindgen = "=(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"));
  const own = "target/tools/bin/wasm-bindgen";
  const found = ["wasm-bindgen", own].find((program) => printed(program, "--version").endsWith(version));
  if (found) return found;
  if (Number(printed("rustc", "--version").split(".")[1]) < OLDEST_RUST)
    fail(`wasm-bindgen-cli ${version} needs Rust 1.${OLDEST_RUST} or later. Get that with: rustup update`);
  const options = ["--debug", "--no-default-features", "--bin", "wasm-bindgen", "--root", "target/tools"];
  run("cargo", "install", "--locked", "--force", ...options, `wasm-bindgen-cli@${version}`);
  return own;
}

function buildModule(program, name, profile, feature) {
  const options = ["--profile", profile, "--target", TARGET, "--target-dir", "target"];
  run("cargo", "build", "--locked", ...options, "--no-default-features", "--features", feature);
  const trims = ["--remove-name-section", "--remove-producers-section", "--omit-default-module-path"];
  const names = ["--out-dir", "src/wasm", "--out-name", name, `target/${TARGET}/${profile}/native.wasm`];
  run(program, "--target", "web", ...trims, ...names);
}

/** The module as text, for the entries that carry their own. */
function writePacked(name) {
  // Less memory means shorter blocks, which suit a mix of code and tables.
  const packed = deflateRawSync(readFileSync(`src/wasm/${name}_bg.wasm`), { level: 9, memLevel: 6 });
  writeFileSync(`src/wasm/${name}-packed.js`, `export default "${packed.toString("base64")}";\n`);
  writeFileSync(`src/wasm/${name}-packed.d.ts`, "declare const packed: string;\nexport default packed;\n");
}

checkRust();
const program = bindgen();
if (!existsSync("node_modules/esbuild"))
  run(process.execPath, process.env.npm_execpath, "ci", "--include=dev", "--no-dry-run");
for (const folder of ["dist", "src/wasm"]) rmSync(folder, { recursive: true, force: true });
buildModule(program, "lite", "lite", "");
buildModule(program, "whole", "release", "whole");
buildModule(program, "generate", "release", "generate");
["lite", "whole"].forEach(writePacked);
cpSync("src/wasm/whole_bg.wasm", "dist/hupai.wasm");
cpSync("src/wasm/generate_bg.wasm", "dist/generate.wasm");

const { build, transform } = await import("esbuild");
const ENTRIES = ["index", "lite", "load", "generate"].map((name) => `src/${name}.ts`);
const options = { bundle: true, target: "es2022", minifyWhitespace: true, logLevel: "warning" };
await build({
  ...options,
  entryPoints: ENTRIES,
  format: "esm",
  outdir: "dist",
});
const forNode = { platform: "node", logLevel: "warning", target: "es2022" };
await build({ ...forNode, bundle: true, entryPoints: ENTRIES, format: "cjs", outdir: "dist/cjs" });
await build({ ...forNode, entryPoints: ["src/index.node.ts"], format: "cjs", outdir: "dist/cjs" });
// Node then has one copy of each class, whether a program imports the package or requires it.
const { code } = await transform(readFileSync("src/index.node.ts", "utf8"), { loader: "ts" });
writeFileSync("dist/index.node.js", code.replaceAll('"./index.js"', '"./cjs/index.js"'));
writeFileSync("dist/cjs/package.json", '{ "type": "commonjs" }\n');
cpSync("node_modules/fflate/LICENSE", "dist/LICENSE-fflate");

run(process.execPath, "node_modules/typescript/bin/tsc", "--emitDeclarationOnly");
for (const name of readdirSync("dist").filter((name) => name.endsWith(".d.ts")))
  cpSync(`dist/${name}`, `dist/cjs/${name}`);
