// The page's own words: they name buttons where the terminal's name commands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, keepList, open, press, REPLY, says, visit } from "./harness.js";

test("no rule names a command to type", async (t) => {
  const page = await open(t);
  for (const game of ["letter-guess", "number-guess", "level-guess", "hangman"]) {
    for (const address of [`#${game}`, `#${game}?reverse`]) {
      await visit(page, address);
      await press(page, "How to play");
      const rules = await page.locator("dialog .stack > p").allInnerTexts();
      assert.match(rules.join(" "), /^[^/]+\.[^/]*$/, address);
    }
  }
});

test("a refusal names the button", async (t) => {
  const page = await open(t, "#hangman?secret=fern");
  await page.keyboard.type("7");
  await page.locator(REPLY).getByText("press Solve").waitFor();
  await visit(page, "#study?pack=spanish&test");
  await enter(page, "");
  await says(page, /press Pass/, REPLY);
  await visit(page, "#study?pack=spanish&ask=recall");
  await enter(page, "/new", "zzz");
  await says(page, /press Skip/, REPLY);
});

test("a daily puzzle counts levels but not rounds", async (t) => {
  const page = await open(t, "#hangman");
  await says(page, /Round 1/, ".status");
  await visit(page, "#hangman?daily");
  await says(page, /^Today/, ".status");
  await visit(page, "#level-guess?daily");
  await says(page, /Level 1/, ".status");
});

test("answers that are buttons are not in the question", async (t) => {
  await says(await open(t, "#letter-guess?reverse"), /^Is it m\?$/, "#asked");
});

test("a user's text is left as it is, even where it reads like the terminal's", async (t) => {
  const page = await open(t);
  const clue = "Answer again, or /undo. Type /help for the commands";
  await keepList(page, "Mine", `word\tclue\nback\t${clue}`);
  await press(page, "Study");
  assert.equal(await page.locator(".flashcard .prompt").innerText(), clue);
  await visit(page, "#lists");
  await press(page, "Play hangman");
  assert.equal(await page.locator(".clue").innerText(), clue);
});
