// What each part adds to the page, and each crate to the wasm.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT, SITE } from "../tests/harness.js";

const [IMPORTS, CODE, DATA] = [2, 10, 11];
const CRATES_SHOWN = 20;

export const html = readFileSync(join(SITE, "index.html"), "utf8");
/** @param {string} id */
export const part = (id) => html.split(`id="${id}">`)[1].split("</script>")[0];
/** What these would add to the page, if packed alone. It needs xz. @param {Buffer[]} pieces */
function packed(pieces) {
  const options = { input: Buffer.concat(pieces), maxBuffer: Infinity };
  return Math.round(execFileSync("xz", ["--format=lzma", "--lzma1=pb=0"], options).length * 1.25);
}

/** Reads the numbers and the counted runs of bytes that wasm is made of. @param {Buffer} bytes */
function reader(bytes) {
  let at = 0;
  function number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      value += (bytes[at] & 127) * weight;
      if (bytes[at++] < 128) return value;
    }
  }
  function run() {
    const length = number();
    at += length;
    return bytes.subarray(at - length, at);
  }
  /** @type {<T>(item: () => T) => T[]} */
  const vector = (item) => Array.from({ length: number() }, item);
  function sections() {
    const found = new Map();
    while (at < bytes.length) found.set(number(), run());
    return found;
  }
  return { number, run, vector, sections };
}

/** The first crate in a mangled name that is not of the standard library. @param {string} name */
function crateOf(name) {
  const paths = name.replace(/^_ZN(\d+)(.*)/, (_, length, rest) => `${rest.slice(0, length)}..`);
  const roots = paths.replace(/\$\w+\$/g, " ").match(/(?<![\w:.])[a-z]\w+(?=::|\.\.)/g) ?? [];
  return roots.find((root) => !["core", "alloc", "std"].includes(root)) ?? "std";
}

/** The wasm as the compiler wrote it, which still names its functions. */
function wasmSizes() {
  const wasm = readFileSync(join(SITE, "../wasm32-unknown-unknown/release/guesswork_web.wasm"));
  const sections = reader(wasm.subarray(8)).sections();
  const [nameSection] = WebAssembly.Module.customSections(new WebAssembly.Module(wasm), "name");
  const named = reader(reader(Buffer.from(nameSection)).sections().get(1));
  const names = new Map(named.vector(() => [named.number(), String(named.run())]));
  const [code, imported] = [reader(sections.get(CODE)), reader(sections.get(IMPORTS)).number()];
  /** @type {Record<string, Buffer[]>} */
  const crates = {};
  for (const [at, body] of code.vector(code.run).entries()) {
    const crate = crateOf(names.get(at + imported) ?? "");
    crates[crate] = [...(crates[crate] ?? []), body];
  }
  const sized = Object.entries(crates).map(([name, bodies]) => ({
    name,
    bodies,
    size: packed(bodies),
  }));
  const sorted = sized.sort((a, b) => b.size - a.size);
  const assets = readdirSync(join(ROOT, "assets"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(txt|tsv)$/.test(name))
    .map((name) => readFileSync(join(ROOT, "assets", name)));
  return {
    "code, in all": packed([sections.get(CODE)]),
    ...Object.fromEntries(sorted.slice(0, CRATES_SHOWN).map(({ name, size }) => [name, size])),
    "other crates": packed(sorted.slice(CRATES_SHOWN).flatMap(({ bodies }) => bodies)),
    "packs and dictionary": packed(assets),
    "other data, mostly Unicode's": packed([sections.get(DATA)]) - packed(assets),
  };
}

export function printSizes() {
  const styles = html.split("<style>")[1].split("</style>")[0];
  const fonts = styles.match(/data:font[^"]+/g)?.join("").length ?? 0;
  const parts = {
    wasm: part("wasm").length,
    modules: part("modules").length,
    worker: part("worker").length,
    fonts,
    styles: styles.length - fonts,
  };
  const whole = Buffer.byteLength(html);
  const rest = whole - Object.values(parts).reduce((sum, bytes) => sum + bytes);
  console.log("Bytes of the page:");
  console.table({
    ...parts,
    "art and HTML": rest,
    whole,
    "whole, as a host gzips it": gzipSync(html).length,
  });
  console.log("Of the wasm, each part packed by itself:");
  console.table(wasmSizes());
}
