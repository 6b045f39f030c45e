// No tap or key that was meant for one screen acts on the next.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  enter,
  keys,
  open,
  PHONE,
  press,
  REPLY,
  says,
  settled,
  unguarded,
  visit,
} from "./harness.js";

/** Holds the guard's timer, so that a busy machine cannot stretch a double tap into two. */
function slowFingers() {
  const usual = window.setTimeout;
  const held = (/** @type {() => void} */ work, /** @type {number} */ ms) =>
    usual(work, ms === 350 && Reflect.get(window, "isHeld") ? 1500 : ms);
  Object.assign(window, { setTimeout: held });
}

/** Does something twice, the second time on the next screen. @type {(page: Page, act: () => Promise<void>) => Promise<void>} */
async function twice(page, act) {
  await unguarded(page);
  await page.evaluate("window.isHeld = true");
  for (const _ of [1, 2]) await act().then(() => settled(page));
  await page.evaluate("window.isHeld = false");
}

/** @type {(page: Page, name: string) => Promise<void>} */
async function doubleTap(page, name) {
  const box =
    (await page.getByRole("button", { name, exact: true }).boundingBox()) ?? assert.fail();
  await twice(page, () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2));
}

test("a double tap is one tap", async (t) => {
  const page = await open(t, "#number-guess?secret=7&secret=2", { ...PHONE, before: slowFingers });
  await doubleTap(page, "7");
  await says(page, /5 tries left/, ".facts");

  await visit(page, "#letter-guess?secret=r");
  await doubleTap(page, "r");
  await says(page, /Play again\?/, ".answers");

  await visit(page, "#hangman?pack=animals&secret=otter");
  await doubleTap(page, "Hint");
  await says(page, /Lives: 7/, REPLY);

  await visit(page, "#level-guess?secret=77");
  await doubleTap(page, "7");
  await press(page, "Guess");
  await says(page, /Congratulations/, REPLY);
});

test("a double Enter is one Enter", async (t) => {
  const page = await open(t, "#level-guess?secret=42", { before: slowFingers });
  await page.keyboard.type("42");
  await twice(page, () => page.keyboard.press("Enter"));
  await says(page, /Congratulations/, REPLY);
  await says(page, /Level 1/, ".status");
});

test("what was typed for one question is gone at the next", async (t) => {
  const page = await open(t, "#level-guess");
  await keys(page, "12");
  await press(page, "New number");
  assert.equal(await page.getByRole("textbox").inputValue(), "");

  await visit(page, "#hangman?reverse");
  await enter(page, "5");
  await press(page, "Position 2");
  await press(page, "no");
  assert.equal(await page.getByRole("textbox").inputValue(), "");
  assert.equal(await page.locator("[aria-pressed=true]").count(), 0);
});

test("Back closes what is on top, and then leaves", async (t) => {
  const page = await open(t, "", PHONE);
  await visit(page, "#hangman?secret=fern");
  await press(page, "e");
  await press(page, "How to play");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await says(page, /Word: _ e _ _/, REPLY);
  await press(page, "How to play");
  await press(page, "Close");
  await page.goBack();
  await page.locator(".home").waitFor();
});
