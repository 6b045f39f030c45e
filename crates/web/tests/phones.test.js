// An iPhone's rules for speech and for its keyboard, and a browser that translates.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { iPhone } from "./devices.js";
import { enter, keepList, open, PHONE, press, ROOT, settled, visit } from "./harness.js";

/** What Safari leaves of an iPhone SE's screen, and the height of its keyboard. */
const SE = { ...PHONE, viewport: { width: 375, height: 553 } };
const KEYBOARD = 260;
const FIELD = ".answer-field input";
const LIST = "# lang: es\nla cigüeña\tstork\nel niño\tboy\n";
const LESSON = "#study?words=lists/Mine&ask=recall";

/** Taps a link to an address. @type {(page: Page, address: string) => Promise<void>} */
async function follow(page, address) {
  await page.evaluate((href) => {
    const link = Object.assign(document.createElement("a"), { href, textContent: "Follow" });
    document.querySelector("main")?.prepend(link);
  }, address);
  await press(page, "Follow");
}

/** Asserts that the keyboard is up, and covers none of these. @type {(page: Page, ...parts: string[]) => Promise<void>} */
async function showsAboveKeyboard(page, ...parts) {
  assert.equal(await page.evaluate("keyboard"), true, "the keyboard is down");
  await page.locator(".play[data-keyboard]").waitFor();
  /** @type {number[]} */
  const [top, height] = await page.evaluate("[visualViewport.offsetTop, visualViewport.height]");
  for (const part of parts) {
    const box = await page.locator(part).first().boundingBox();
    const isInSight = box && box.y >= top - 1 && box.y + box.height <= top + height + 1;
    assert.ok(isInSight, `${part} is at ${JSON.stringify(box)}`);
  }
}

test("on an iPhone, the tap that starts a dictation lets it be heard and typed", async (t) => {
  const before = iPhone(KEYBOARD, [{ name: "Mónica", lang: "es-ES" }]);
  const page = await open(t, "", { before, ...SE });
  await keepList(page, "Mine", LIST);
  await page.reload();
  await settled(page);
  await follow(page, `${LESSON}&ask=spell`);
  assert.match(await page.evaluate("spoken[0]"), /^Mónica: /);
  await showsAboveKeyboard(page, ".hear", FIELD);
  await press(page, "Hear it again");
  await showsAboveKeyboard(page, ".hear", FIELD);
});

test("on an iPhone, covering a word raises the keyboard, and a miss is shown above it", async (t) => {
  const page = await open(t, "", { before: iPhone(KEYBOARD), ...SE });
  await keepList(page, "Mine", LIST);
  await follow(page, `${LESSON}&ask=spell`);
  assert.equal(await page.evaluate("keyboard"), false);
  await press(page, "Cover it");
  await showsAboveKeyboard(page, ".flashcard .prompt", FIELD);
  await enter(page, "zzz");
  await showsAboveKeyboard(page, ".flashcard .answer, .flashcard .headword", FIELD);

  // iOS may push the whole page up to make room.
  await page.evaluate(
    "visualViewport.offsetTop = 120; visualViewport.dispatchEvent(new Event('scroll'))",
  );
  await showsAboveKeyboard(page, ".flashcard .answer, .flashcard .headword", FIELD);
  await page.locator(FIELD).blur();
  await page.locator(".play:not([data-keyboard])").waitFor();
});

test("on an iPhone, a game's own keys raise no keyboard, and solving keeps the word in sight", async (t) => {
  const page = await open(t, "", { before: iPhone(KEYBOARD), ...SE });
  await follow(page, "#hangman?pack=animals&seed=1");
  await page.locator(".key").first().click();
  await settled(page);
  assert.equal(await page.evaluate("keyboard"), false);
  await press(page, "Solve");
  await showsAboveKeyboard(page, ".word", FIELD);
  const size = await page.locator(FIELD).evaluate((field) => getComputedStyle(field).fontSize);
  assert.ok(Number.parseFloat(size) >= 16, `iOS would zoom in on letters of ${size}`);
});

test("a browser that translates is told to leave words, clues and boards alone", async (t) => {
  const page = await open(t);
  await keepList(page, "Mine", "# lang: es\nla cigüeña\tstork\n");
  /** @param {string} where */
  async function leavesAlone(where) {
    const texts = await page.evaluate(() =>
      [document, ...[...document.querySelectorAll("*")].flatMap((it) => it.shadowRoot ?? [])]
        .flatMap((root) => [...root.querySelectorAll(":not(script)")])
        .filter((it) => [...it.childNodes].some((own) => /cigüeña|stork/.test(own.nodeValue ?? "")))
        .concat([...document.querySelectorAll(".tile, .key")])
        .map((it) => {
          const root = it.getRootNode();
          const marked = [it, root instanceof ShadowRoot ? root.host : it];
          return marked.some((each) => each.closest("[translate=no]")) ? "" : it.outerHTML;
        }),
    );
    assert.deepEqual([...new Set(texts)], [""], where);
  }
  for (const screen of ["list?list=kept:Mine", "paper?list=kept:Mine", "hangman?list=kept:Mine"]) {
    await visit(page, `#${screen}`);
    await leavesAlone(screen);
  }
  await press(page, "New word");
  await leavesAlone("a round's end");
  await visit(page, LESSON);
  await leavesAlone("a lesson");
  await press(page, "Quit");
});

test("every `user-select` has the form that Safari knows", () => {
  const folder = join(ROOT, "crates/web/page");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const name of names.filter((each) => each.endsWith(".css"))) {
    const styles = readFileSync(join(folder, name), "utf8");
    assert.equal(
      styles.split(" user-select:").length,
      styles.split("-webkit-user-select:").length,
      name,
    );
  }
});
