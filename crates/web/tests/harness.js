// Opens the built page in Chromium, for the tests and the tools.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
/** @import { ServerResponse } from "node:http" */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, extname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../../..");
const TARGET = process.env.CARGO_TARGET_DIR ?? join(ROOT, "target");
export const SITE = join(TARGET, "web");
export const FILE = pathToFileURL(join(SITE, "index.html")).href;

/** No test waits for time to pass, so this matters only on a busy machine. */
export const PATIENCE_MS = Number(process.env.GUESSWORK_PATIENCE ?? 120_000);

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** @param {string[]} names */
export function program(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((path) => join(path, name))).find(existsSync);
  return found ?? assert.fail(`${names[0]} is not on the PATH`);
}

export const launch = () =>
  chromium.launch({
    executablePath: program(
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
    ),
  });

/** @type {{ browser?: ReturnType<typeof launch>, users: number, idle?: NodeJS.Timeout }} */
const shared = { users: 0 };

/**
 * @typedef {object} Setting
 * @property {string} [site] in place of the built file
 * @property {string} [now] an RFC 3339 instant at which the clock stands
 * @property {() => void} [before] runs in the page before anything else does
 * @property {string} [inWorker] code that runs first in the worker
 * @property {RegExp} [faults] errors that the test expects
 */

/**
 * Opens an address in a new profile, which ends with the test and has seeded dice. An error in the
 * page, or a request to anywhere but the page's own site, fails the test.
 * @param {Pick<TestContext, "after">} test
 * @param {string} [address]
 * @param {Setting & BrowserContextOptions} [setting]
 */
export async function open(test, address = "", setting = {}) {
  const { site = FILE, now, before, inWorker, faults: expected, ...device } = setting;
  clearTimeout(shared.idle);
  shared.users++;
  shared.browser ??= launch();
  const browser = await shared.browser;
  const usual = { ...LAPTOP, timezoneId: "UTC", reducedMotion: /** @type {const} */ ("reduce") };
  const profile = await browser.newContext({ ...usual, ...device });
  /** @type {string[]} */
  const faults = [];
  profile.setDefaultTimeout(PATIENCE_MS);
  const own = ["blob:", "data:", "file:", new URL(".", site).href];
  profile.on("weberror", (error) => faults.push(String(error.error().stack)));
  profile.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  profile.on("request", (request) => {
    if (!own.some((start) => request.url().startsWith(start))) faults.push(request.url());
  });
  test.after(async () => {
    await profile.close();
    if (--shared.users === 0) shared.idle = setTimeout(closeBrowser, 200);
    assert.deepEqual(
      faults.filter((fault) => !expected?.test(fault)),
      [],
    );
  });
  await profile.addInitScript(watchWorker);
  await profile.addInitScript(prefaceWorker, [`${loadDice}`, seedOf(test), inWorker ?? ""]);
  await profile.addInitScript(haveNoLocalVoice);
  if (before) await profile.addInitScript(before);
  const page = await profile.newPage();
  if (now) await setClock(page, now);
  await page.goto(site + address, { waitUntil: "commit" });
  await settled(page);
  return page;
}

/** With no voices at all the page waits for some, which `settled` cannot see. */
function haveNoLocalVoice() {
  Object.assign(SpeechSynthesis.prototype, { getVoices: () => [{ localService: false }] });
}

function closeBrowser() {
  shared.browser?.then((browser) => browser.close());
  shared.browser = undefined;
}

/** @type {WeakMap<object, number>} */
const profilesOpened = new WeakMap();

/** The same on every run, and another for each profile of a test. @param {{ name?: string } & object} test */
function seedOf(test) {
  profilesOpened.set(test, (profilesOpened.get(test) ?? 0) + 1);
  return createHash("sha1")
    .update(`${test.name} ${profilesOpened.get(test)}`)
    .digest("hex");
}

/**
 * Runs in the worker, so that no test passes or fails by luck. Each call draws one number. That depends
 * on how many calls of its own name came before, since the order among names can depend on timing.
 * @param {string} seed
 */
function loadDice(seed) {
  /** @type {Record<string, number>} */
  const calls = {};
  /** @type {string[]} */
  const waiting = [];
  addEventListener("message", ({ data: { name } }) => {
    if (!name) return;
    calls[name] = (calls[name] ?? 0) + 1;
    waiting.push(`${calls[name]} ${name} ${seed}`);
  });
  const random = crypto.getRandomValues.bind(crypto);
  Reflect.set(
    crypto,
    "getRandomValues",
    (/** @type {Uint8Array<ArrayBuffer> | BigUint64Array} */ array) => {
      if (!(array instanceof BigUint64Array)) return random(array);
      const bytes = new TextEncoder().encode(waiting.shift());
      return array.fill(bytes.reduce((hash, byte) => (hash ^ BigInt(byte)) * 0x100000001b3n, 1n));
    },
  );
}

/** Has the worker run the dice and a test's own code first. @param {string[]} given */
function prefaceWorker([dice, seed, first]) {
  window.Blob = class extends Blob {
    /** @param {BlobPart[]} [parts] @param {BlobPropertyBag} [options] */
    constructor(parts = [], options = {}) {
      const preface = [];
      if (String(parts[0]).startsWith("let wasm_bindgen")) {
        // A reload or a second tab must not be dealt the same secret by chance.
        localStorage.starts = Number(localStorage.starts ?? 0) + 1;
        preface.push(`(${dice})("${localStorage.starts} ${seed}");`, first);
      }
      super([...preface, ...parts], options);
    }
  };
}

/** Counts the calls that the worker has yet to answer, and follows the address. */
function watchWorker() {
  const state = Object.assign(window, { unanswered: 0, heard: location.hash });
  addEventListener("hashchange", () => (state.heard = location.hash));
  const replace = history.replaceState.bind(history);
  history.replaceState = (...args) => {
    replace(...args);
    state.heard = location.hash;
  };
  window.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(address);
      this.addEventListener("message", () => state.unanswered--);
    }
    /** @param {unknown} message @param {any} [transfer] */
    postMessage(message, transfer) {
      if (!transfer) state.unanswered++;
      super.postMessage(message, transfer);
    }
  };
}

/** Stops the clock of every tab of the profile. @type {(page: Page, now: string) => Promise<void>} */
export const setClock = (page, now) => page.context().clock.setFixedTime(now);

/** Waits until a screen is shown and Rust has answered everything. @param {Page} page */
export async function settled(page) {
  await page.waitForFunction(async () => {
    // A change of address and the closing of a dialog are both heard of a moment later.
    const idle = () =>
      document.querySelector("main") &&
      !document.querySelector("dialog:not([open]), .arriving") &&
      Reflect.get(window, "heard") === location.hash &&
      Reflect.get(window, "unanswered") <= 0;
    while (!idle() || !(await new Promise(requestAnimationFrame).then(idle))) {
      if (document.querySelector("main.apology")) break;
      await new Promise(requestAnimationFrame);
    }
    return true;
  });
}

/** Goes to an address without loading the page again. @type {(page: Page, address: string) => Promise<void>} */
export async function visit(page, address) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, address);
  await settled(page);
}

/** Presses a button, link or chip. @type {(page: Page, name: string | RegExp) => Promise<void>} */
export async function press(page, name) {
  const within = (await page.locator("dialog").count()) ? page.locator("dialog").last() : page;
  const roles = /** @type {const} */ (["button", "link", "radio", "checkbox"]);
  const named = roles.map((role) => within.getByRole(role, { name, exact: true }));
  await named.reduce((either, other) => either.or(other)).click();
  await settled(page);
}

/** Waits until a tap or Enter would no longer be taken for the second of a double one. @param {Page} page */
export const unguarded = (page) =>
  page.waitForFunction(() => !document.querySelector(".shield, .settling"));

/** Types each text and then Enter. @type {(page: Page, ...lines: string[]) => Promise<void>} */
export async function enter(page, ...lines) {
  for (const line of lines) {
    if (line) await page.keyboard.type(line);
    else await unguarded(page);
    await page.keyboard.press("Enter");
    await settled(page);
  }
}

/** Presses each key in turn. @type {(page: Page, letters: string) => Promise<void>} */
export async function keys(page, letters) {
  for (const letter of letters) {
    await page.keyboard.type(letter);
    await settled(page);
  }
}

/** Keeps a list through the editor. @type {(page: Page, name: string, text: string) => Promise<void>} */
export async function keepList(page, name, text) {
  await visit(page, "#list");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.locator("textarea").fill(text);
  await settled(page);
  await press(page, "Keep this list");
}

/** The text of the file that a button saves. @type {(page: Page, name: string) => Promise<string>} */
export async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

/** Asserts that the page says this. @type {(page: Page, text: RegExp, where?: string) => Promise<void>} */
export async function says(page, text, where = "body") {
  // A file is read, and a part of the page unpacked, without any call that `settled` could count.
  const [read, end] = [() => page.locator(where).innerText(), Date.now() + PATIENCE_MS / 4];
  while (!text.test(await read()) && Date.now() < end) await page.waitForTimeout(50);
  assert.match(await read(), text);
}

/** Asserts WCAG 2.2 AA as far as axe can tell, light and dark, and no sideways scroll. @param {Page} page */
export async function accessible(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const runOnly = colorScheme === "dark" ? ["color-contrast"] : tags;
    /** @type {axe.AxeResults} */
    const { violations } = await page.evaluate(
      (options) => Reflect.get(window, "axe").run(options),
      { runOnly, resultTypes: ["violations"], preload: false },
    );
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    assert.deepEqual(found, []);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= (page.viewportSize()?.width ?? 0), `the page is ${width} px wide`);
}

/** A folder that ends with the test. @param {Pick<TestContext, "after">} test */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "guesswork-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * What the terminal's launcher prints. Build it first, with `cargo build`.
 * @param {string} home its data folder
 * @param {string[]} args
 * @param {{ input?: string, now?: string }} [more]
 */
export function launcher(home, args, { input = "", now = "" } = {}) {
  const env = { GUESSWORK_HOME: home, GUESSWORK_NOW: now, TZ: "UTC" };
  const run = spawnSync(join(TARGET, "debug/launcher"), args, {
    input,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 24,
  });
  assert.equal(run.status, 0, run.error?.message ?? run.stderr);
  return run.stdout;
}

/**
 * Serves the built site on this computer until the test ends.
 * @param {Pick<TestContext, "after">} test
 * @param {(name: string, bytes: Buffer, response: ServerResponse) => unknown} [send] a file
 */
export async function serve(test, send = (_, bytes, response) => response.end(bytes)) {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = createServer((request, response) => {
    const name = basename(request.url?.split("?")[0] ?? "") || "index.html";
    if (!existsSync(join(SITE, name))) return response.writeHead(404).end();
    response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
    return send(name, readFileSync(join(SITE, name)), response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { site: `http://127.0.0.1:${port}/`, stop };
}

/** The live region in which replies appear. */
export const REPLY = ".reply";

/** Loads the page again. @param {Page} page */
export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** A second tab of the same profile. @type {(page: Page, address: string) => Promise<Page>} */
export async function newTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0] + address);
  await settled(tab);
  return tab;
}

/** Asserts that the whole screen is in view without scrolling. @param {Page} page */
export async function fits(page) {
  const [width, height] = await page.evaluate(() => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ]);
  assert.deepEqual({ width, height }, page.viewportSize());
}
