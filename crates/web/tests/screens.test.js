// Every board on every size of screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, open, press, SMALL_PHONE, visit } from "./harness.js";

const SCREENS = {
  "a small phone": SMALL_PHONE,
  "a phone on its side": { ...SMALL_PHONE, viewport: { width: 568, height: 320 } },
  "a laptop at 200% zoom": { viewport: { width: 640, height: 360 } },
  "a projector": { viewport: { width: 1920, height: 1080 } },
};
const ADDRESSES = [
  "#",
  "#letter-guess",
  "#number-guess",
  "#level-guess?liar",
  "#hangman?secret=a stitch in time saves nine",
  "#stats",
];

/** Text that is too small, and buttons that no scrolling can bring under a finger. */
function faults() {
  const all = [...document.querySelectorAll("#app *")].filter((it) =>
    it.checkVisibility({ visibilityProperty: true }),
  );
  const hasText = (it) => [...it.childNodes].some((node) => node.nodeValue?.trim());
  const small = all.filter(
    (it) => hasText(it) && Number.parseFloat(getComputedStyle(it).fontSize) < 12,
  );
  const covered = all.filter((it) => {
    if (!it.matches("button")) return false;
    it.scrollIntoView({ block: "center" });
    const { x, y, width, height } = it.getBoundingClientRect();
    return !document
      .elementsFromPoint(x + width / 2, y + height / 2)
      .slice(0, 4)
      .includes(it);
  });
  return [...small, ...covered].map((it) => it.outerHTML.slice(0, 100));
}

for (const [name, device] of Object.entries(SCREENS)) {
  test(`on ${name}, no text is under 12 px, and buttons and the coach's rows are in reach`, async (t) => {
    const page = await open(t, "", device);
    for (const address of ADDRESSES) {
      await visit(page, address);
      assert.deepEqual(await page.evaluate(faults), [], address);
    }
    await visit(page, "#level-guess?liar&secret=1");
    await enter(page, ...Array(10).fill("50"));
    await press(page, "Coach");
    const table = await page
      .locator("dialog .table")
      .evaluate((it) => [it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth]);
    assert.deepEqual(table, [0, 0]);
    if (name !== "a projector") return;
    await visit(page, "#hangman?secret=elephant");
    assert.ok((await page.locator(".tile >> nth=0").boundingBox()).height > 120);
  });
}
