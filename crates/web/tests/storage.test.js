// A database that is full, closed or refused, and tabs that reach for it at once.

/** @import { Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  accessible,
  enter,
  launcher,
  newTab,
  open,
  press,
  REPLY,
  reload,
  SMALL_PHONE,
  saved,
  says,
  scratch,
  serve,
  settled,
  visit,
} from "./harness.js";

/** A range of one is won by its first guess, and is not practice. */
const SURE_WIN = "#number-guess?max=1";
const WARNING = ".notice.lasting";

/** Gives a test the connections, and a switch that makes opening fail. */
const WATCHED = `{
  const open = indexedDB.open.bind(indexedDB);
  self.connections = [];
  indexedDB.open = (...given) => {
    if (self.isRefusing) throw new DOMException("", "UnknownError");
    const request = open(...given);
    request.addEventListener("success", () => connections.push(request.result));
    return request;
  };
}`;
const CLOSE = "connections.forEach((connection) => connection.close());";

/** @type {(page: Page, code: string) => Promise<unknown>} */
const inWorker = (page, code) => page.workers()[0].evaluate(`{ ${code}; undefined }`);

/** @type {(page: Page, rounds: number) => Promise<void>} */
async function counts(page, rounds) {
  await visit(page, "#stats");
  await says(page, new RegExp(`Rounds\\s+${rounds}\\s`));
}

/** The terminal's export of one round, and of a list if one is given. @type {(t: TestContext, list?: string) => string} */
function anExport(t, list) {
  const home = scratch(t);
  launcher(home, ["number-guess", "--max=1"], { input: "1\n" });
  mkdirSync(join(home, "lists"), { recursive: true });
  if (list) writeFileSync(join(home, "lists/Long"), list);
  return launcher(home, ["export"]);
}

/** @type {(page: Page, text: string) => Promise<string>} */
async function importing(page, text) {
  const file = { name: "export.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("[type=file]").setInputFiles(file);
  const said = await page.locator(".notice:not(.lasting), .problem:not(:empty)").innerText();
  await settled(page);
  return said;
}

/** @type {(page: Page, bytes?: number) => Promise<unknown>} */
async function setQuota(page, quotaSize) {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  return browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/** Chromium asks for its quota once in a while, so this is set before the page first opens. @type {(t: TestContext, bytes: number) => Promise<Page>} */
async function openWithQuota(t, bytes) {
  const { site } = await serve(t);
  // The way there leads past a picture, for which the browser seeks an icon.
  const page = await open(t, "", { ...SMALL_PHONE, faults: new RegExp(`^${site}|404`) });
  await page.goto(`${site}icon.svg`);
  await setQuota(page, bytes);
  await page.goto(site + SURE_WIN);
  await settled(page);
  return page;
}

test("a connection that the browser has closed is opened again", async (t) => {
  const page = await open(t, SURE_WIN, { inWorker: WATCHED });
  await enter(page, "1");
  await inWorker(page, CLOSE);
  await enter(page, "1");
  assert.equal(await page.locator(".notice").count(), 0);
  await reload(page);
  await counts(page, 2);
});

test("work that cannot be saved is said to be so, can be exported, and is saved later", async (t) => {
  const page = await open(t, SURE_WIN, { inWorker: WATCHED, ...SMALL_PHONE });
  await enter(page, "1");
  await inWorker(page, `self.isRefusing = true; ${CLOSE}`);
  await enter(page, "1", "1");
  await says(page, /Congratulations/, REPLY);
  await says(page, /Not saved.*cannot be opened/, WARNING);
  await accessible(page);
  await press(page, "Close this message");
  await counts(page, 3);
  await says(page, /Not saved/, WARNING);

  const home = scratch(t);
  writeFileSync(join(home, "rescued"), await saved(page, "Export"));
  launcher(home, ["import", join(home, "rescued")]);
  assert.equal(JSON.parse(launcher(home, ["stats", "--json"]))["number-guess"].played, 3);

  await enter(await newTab(page, SURE_WIN), "1");
  await inWorker(page, "self.isRefusing = false");
  await visit(page, "#");
  await says(page, /^Everything is saved now/, ".notice");
  await counts(page, 4);
  await reload(page);
  await counts(page, 4);
});

test("where storage is refused, an import lasts for the visit, and leaving is asked about", async (t) => {
  const refused = `indexedDB.open = () => { throw new DOMException("", "SecurityError"); };`;
  const page = await open(t, "#settings", { inWorker: refused });
  await says(page, /Not saved/, WARNING);
  assert.match(await importing(page, anExport(t)), /Imported 1 record/);
  await counts(page, 1);
  await says(page, /Not saved.*Export/s, WARNING);
  await page.locator("h1").click();
  const [asked] = await Promise.all([
    page.waitForEvent("dialog"),
    page.close({ runBeforeUnload: true }),
  ]);
  assert.equal(asked.type(), "beforeunload");
  await asked.dismiss();
});

test("a write that fails half-way leaves nothing, and is not doubled when it succeeds", async (t) => {
  const page = await open(t, SURE_WIN);
  await inWorker(
    page,
    `const add = IDBObjectStore.prototype.add;
    self.room = 0;
    IDBObjectStore.prototype.add = function (piece) {
      if (self.room-- <= 0) throw new DOMException("", "QuotaExceededError");
      return add.call(this, piece);
    }`,
  );
  await enter(page, "1");
  await inWorker(page, "self.room = 1");
  await enter(page, "1");
  await says(page, /no room left/, WARNING);
  await inWorker(page, "self.room = Infinity");
  await counts(page, 2);
  await reload(page);
  await counts(page, 2);
});

test("an import that outgrows the quota changes nothing, and later work is saved", async (t) => {
  const page = await openWithQuota(t, 300_000);
  await enter(page, "1");
  await visit(page, "#settings");
  const before = await saved(page, "Export");
  const noise = randomBytes(600_000).toString("base64").replace(/.{60}/g, "word\t$&\n");
  assert.match(await importing(page, anExport(t, noise)), /Nothing was imported.*no room/);
  assert.equal(await saved(page, "Export"), before);
  await visit(page, SURE_WIN);
  await enter(page, "1");
  assert.equal(await page.locator(".notice").count(), 0);
  await reload(page);
  await counts(page, 2);
});

test("with the quota used up, the page says so and plays on", async (t) => {
  const page = await openWithQuota(t, 1);
  await enter(page, "1", "1");
  await says(page, /no room left/, WARNING);
  await counts(page, 2);
});

/** Leaves time between the reading and the writing for another tab to come between. */
const SLOW_TO_COMMIT = `const commit = saved.commit.bind(saved);
  saved.commit = (given) => new Promise((go) => setTimeout(go, 300)).then(() => commit(given))`;

for (const [locks, first] of [
  ["with", ""],
  ["without", "delete WorkerNavigator.prototype.locks;"],
]) {
  test(`two tabs that import one file at once add it once, ${locks} locks`, async (t) => {
    const page = await open(t, "#settings", { inWorker: first });
    const both = [page, await newTab(page, "#settings")];
    for (const tab of both) await inWorker(tab, SLOW_TO_COMMIT);
    const file = anExport(t);
    const said = await Promise.all(both.map((tab) => importing(tab, file)));
    assert.match(said.sort().join(), /^Imported 1 record.*nothing new/s);
    await reload(page);
    await counts(page, 1);
  });
}

test("two tabs that keep a list of one name at once lose neither's words", async (t) => {
  const page = await open(t, "#list");
  const both = [page, await newTab(page, "#list")];
  const words = ["otter", "heron"];
  for (const [at, tab] of both.entries()) {
    await tab.getByLabel("Name", { exact: true }).fill("River");
    await tab.locator("textarea").fill(words[at]);
    await settled(tab);
    await inWorker(tab, SLOW_TO_COMMIT);
  }
  await Promise.all(both.map((tab) => press(tab, "Keep this list")));
  const kept = await saved(await newTab(page, "#settings"), "Export");
  for (const [at, tab] of both.entries()) {
    const isRefused = (await tab.locator(".problem:not(:empty)").count()) > 0;
    assert.notEqual(kept.includes(words[at]), isRefused);
  }
});

test("a tab that is suspended in its turn does not hold up another for ever", async (t) => {
  const page = await open(t, SURE_WIN, {
    inWorker: "{ const { timeout } = AbortSignal; AbortSignal.timeout = () => timeout(50); }",
  });
  await page.evaluate(
    () => void navigator.locks.request("files", () => new Promise(() => {})).catch(() => {}),
  );
  await enter(page, "1");
  await reload(page);
  await counts(page, 1);
});
