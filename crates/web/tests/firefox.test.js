// A shorter run in Firefox, from a file.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { FILE, PATIENCE_MS, program } from "./harness.js";

test("Firefox plays the four games, and keeps rounds over a reload", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox"),
    timeout: PATIENCE_MS,
    // Puppeteer turns this off, and storage would then not behave as it does for players.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault));
  /** @param {string} text */
  const shows = (text) =>
    page.waitForFunction(
      (wanted) => document.getElementById("app")?.textContent.includes(wanted),
      {},
      text,
    );
  /** @param {string} address */
  const visit = (address) => page.evaluate((hash) => void location.assign(hash), address);

  await page.goto(FILE);
  await shows("Learn words");
  const games = [
    ["#letter-guess?secret=w", "Type a letter", "aw"],
    ["#level-guess?secret=42", "Level 1", "50\n42\n"],
    ["#hangman?secret=café", "Lives: 7", "zcafe"],
    ["#number-guess?max=1", "New number", "1\n"],
  ];
  for (const [address, opening, typed] of games) {
    await visit(address);
    await page.waitForFunction(
      (text) => document.getElementById("app")?.innerHTML.includes(text),
      {},
      opening,
    );
    await page.keyboard.type(typed);
    await shows("Congratulations");
  }
  await visit("#stats");
  await page.reload();
  await shows("(100%)");
  assert.deepEqual(faults, []);
});
