// The liar's three states, and the coach's verdict.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  enter,
  fits,
  keys,
  open,
  PHONE,
  press,
  REPLY,
  says,
  visit,
} from "./harness.js";

test("a doubted letter is marked, a guess can be repeated, and the lie is owned up to", async (t) => {
  const page = await open(t, "#letter-guess?liar&secret=t&seed=1", PHONE);
  await says(page, /may be a lie/, REPLY);
  await keys(page, "m");
  assert.ok((await page.getByRole("button", { name: /if there was a lie/ }).count()) >= 12);
  await fits(page);
  await accessible(page);
  await keys(page, "mmmmmmt");
  await says(page, /Congratulations.*The lie was answer \d/s, REPLY);
  assert.equal(await page.locator(".turns [data-lie]").count(), 1);
});

test("the bar shows what is trusted and what is in doubt", async (t) => {
  const page = await open(t, "#level-guess?daily&liar", { ...PHONE, now: "2026-03-01T12:00:00Z" });
  const runs = page.locator(".track i:visible");
  assert.equal(await runs.count(), 1);
  await enter(page, "50");
  assert.equal(await runs.count(), 2);
  await says(page, /if every answer was true.*if one was a lie/, ".facts");
  await fits(page);
});

test("the coach opens with what mattered most, and a score", async (t) => {
  const page = await open(t, "#letter-guess?secret=t", PHONE);
  await keys(page, "mxpqs");
  await press(page, "Coach");
  await says(page, /Move 2, x, mattered most.*Skill\s+44\s+out of 100/s, ".review-head");
});

test("level-guess offers to go on from the best level", async (t) => {
  const page = await open(t, "#level-guess?level=2");
  while (await page.locator(".bound").count()) {
    const [low, high] = (await page.locator(".bound").allTextContents()).map(Number);
    await enter(page, String((low + high) >> 1));
  }
  await visit(page, "#level-guess");
  await press(page, "Continue");
  await says(page, /Level 3/);
});
