// Measures the built page: what each part costs, start-up against a bare page, and key latency.

/** @import { Browser, Page } from "playwright-core" */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { chromium } from "playwright-core";
import { FILE, program } from "../tests/harness.js";
import { part, printSizes } from "./sizes.js";

const POLLING = { polling: 100, timeout: 0 };
const RUNS = Number(process.argv[2] ?? 9);
/** @type {(values: number[], share?: number) => number} */
const quantile = (values, share = 0.5) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
/** @param {number} milliseconds */
const ms = (milliseconds) => Number(milliseconds.toFixed(1));

/** A page that only unpacks and starts the same wasm, on one thread. @param {string} folder */
function barePage(folder) {
  const glue = part("worker").split("// The worker:")[0];
  const start = `new Blob(wasm.textContent.split(" ").map(unpack)).arrayBuffer()
    .then((module_or_path) => wasm_bindgen({ module_or_path }))`;
  const script = `${glue}; ${start}.then(() => { window.readyAt = performance.now(); })`;
  const path = join(folder, "bare.html");
  writeFileSync(
    path,
    `<!doctype html><script type="text/plain" id="wasm">${part("wasm")}</script><script>${script}</script>`,
  );
  return pathToFileURL(path).href;
}

/** Notes when the page takes the focus, and how long after each key its reply is there. */
function watch() {
  const times = Object.assign(window, {
    readyAt: 0,
    pressedAt: 0,
    waits: /** @type {number[]} */ ([]),
  });
  addEventListener("focusin", () => (times.readyAt ||= performance.now()));
  addEventListener("keydown", (event) => (times.pressedAt = event.timeStamp));
  new MutationObserver((changes) => {
    const isReply = changes.some(
      ({ target }) => target instanceof Element && target.matches(".reply"),
    );
    if (isReply && times.pressedAt) times.waits.push(performance.now() - times.pressedAt);
  }).observe(document, { childList: true, subtree: true });
}

/** @type {<T>(browser: Browser, address: string, use: (page: Page) => Promise<T>) => Promise<T>} */
async function afresh(browser, address, use) {
  const page = await browser.newPage();
  await page.addInitScript(watch);
  await page.goto(address);
  await page.waitForFunction(() => Reflect.get(window, "readyAt"), null, POLLING);
  return use(page).finally(() => page.close());
}

/** @type {(page: Page, keys: string[]) => Promise<number[]>} */
async function waits(page, keys) {
  for (const [at, typed] of keys.entries()) {
    await page.keyboard.type(typed);
    await page.waitForFunction((seen) => Reflect.get(window, "waits").length > seen, at, POLLING);
    await page.waitForTimeout(300);
  }
  return page.evaluate("waits");
}

/** @type {(browser: Browser, bare: string) => Promise<void>} */
async function measure(browser, bare) {
  const pages = {
    bare,
    home: FILE,
    "letter-guess": `${FILE}#letter-guess`,
    hangman: `${FILE}#hangman`,
  };
  /** @type {Record<string, number[]>} */
  const starts = {};
  for (let run = 0; run < RUNS; run++) {
    for (const [name, address] of Object.entries(pages)) {
      starts[name] = [
        ...(starts[name] ?? []),
        await afresh(browser, address, (page) => page.evaluate("readyAt")),
      ];
    }
  }
  const ready = (/** @type {[string, number[]]} */ [name, times]) => [
    name,
    {
      "ready, ms": ms(quantile(times)),
      "times bare": Number((quantile(times) / quantile(starts.bare)).toFixed(2)),
    },
  ];
  console.table(Object.fromEntries(Object.entries(starts).map(ready)));

  const letters = [..."zqxjkvbpygfwmucldrhs"];
  const games = {
    "hangman?lives=26&secret=aeinot": letters,
    "hangman?lives=26&evil": letters.slice(0, 12),
    "number-guess?max=1000000&tries=99&hints": letters.map((_, at) => `${at + 1}\n`),
  };
  /** @type {Record<string, object>} */
  const rows = {};
  for (const [address, keys] of Object.entries(games)) {
    const times = await afresh(browser, `${FILE}#${address}`, (page) => waits(page, keys));
    rows[address] = {
      "key to reply, median ms": ms(quantile(times)),
      worst: ms(Math.max(...times)),
    };
  }
  console.table(rows);
}

/**
 * Lets the browser run for a quarter of the time. Its own throttle would spare the worker.
 * @param {number} group its process group
 */
function slowDown(group) {
  const source = `const cell = new Int32Array(require("node:worker_threads").workerData);
    do {
      process.kill(-${group}, "SIGSTOP");
      Atomics.wait(cell, 0, 0, 3);
      process.kill(-${group}, "SIGCONT");
    } while (Atomics.wait(cell, 0, 0, 1) === "timed-out");`;
  const cell = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(source, {
    eval: true,
    workerData: cell.buffer,
    execArgv: ["--input-type=commonjs"],
  });
  return () => new Promise((ended) => worker.on("exit", ended) && Atomics.store(cell, 0, 1));
}

printSizes();
const folder = mkdtempSync(join(tmpdir(), "guesswork-"));
const server = await chromium.launchServer({
  executablePath: program("chromium", "google-chrome"),
});
try {
  const [browser, bare] = [await chromium.connect(server.wsEndpoint()), barePage(folder)];
  console.log("At full speed:");
  await measure(browser, bare);
  console.log("Slowed four times:");
  const restore = slowDown(Number(server.process().pid));
  await measure(browser, bare).finally(restore);
} finally {
  await server.close();
  rmSync(folder, { recursive: true });
}
