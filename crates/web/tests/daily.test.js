// The daily puzzles: one go each, the same as in the terminal, and a reason to come back.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  enter,
  keys,
  launcher,
  newTab,
  open,
  PHONE,
  press,
  REPLY,
  reload,
  says,
  scratch,
  setClock,
  visit,
} from "./harness.js";

const now = "2026-03-14T09:00:00Z";
const SECRET = /The \w+ was ([^.]+)/;

/** The secret that the terminal deals. @type {(home: string, args: string[], at?: string) => string} */
const secretOf = (home, args, at = now) =>
  launcher(home, [...args, "--daily", "--player=Ada"], { input: "/new\n", now: at }).match(
    SECRET,
  )?.[1] ?? assert.fail("the terminal named no secret");

/** @param {Page} page */
const standings = (page) => page.locator(".puzzles small").allTextContents();

/** @param {Page} page */
async function giveUp(page) {
  await press(page, "Give up");
  await press(page, "Give up");
}

test("the five puzzles are the terminal's, each offers the next, and the day has one card", async (t) => {
  const home = scratch(t);
  const page = await open(t, "", {
    ...PHONE,
    now,
    before: () =>
      Object.assign(navigator, {
        share: async (/** @type {ShareData} */ { text }) => Object.assign(window, { shared: text }),
      }),
  });
  assert.deepEqual(await standings(page), Array(5).fill("to play"));
  await page.getByText("More puzzles").click();
  await press(page, "Letter Guess to play");
  await keys(page, secretOf(home, ["letter-guess"]));
  await says(page, /Congratulations/, REPLY);
  await press(page, "Continue");
  await says(page, /Guesswork Letter Guess #73\s+2026-03-14/, ".result");
  await accessible(page);

  const rest = {
    Hangman: ["hangman"],
    "The Liar": ["level-guess", "--liar"],
    "Number Guess": ["number-guess"],
    "Level Guess": ["level-guess"],
  };
  for (const [title, args] of Object.entries(rest)) {
    await press(page, `Next: ${title}`);
    await says(page, new RegExp(title), "h1");
    await giveUp(page);
    assert.equal((await page.locator(REPLY).innerText()).match(SECRET)?.[1], secretOf(home, args));
    await press(page, "Continue");
  }
  await press(page, "Your day");
  await accessible(page);
  await press(page, "Share");
  assert.match(
    await page.evaluate("window.shared"),
    /^Guesswork #73, 2026-03-14\nPuzzles won: 1 of 5\n⭐❌❌❌❌\n.*streak: 1 day\n$/,
  );
  await visit(page, "#");
  assert.deepEqual(await standings(page), ["lost", "lost", "won", "lost", "lost"]);
  await accessible(page);
});

test("a reload neither erases a daily nor buys a second go", async (t) => {
  const secret = secretOf(scratch(t), ["letter-guess"]);
  const misses = [..."abcdef"].filter((letter) => letter !== secret);
  const page = await open(t, "#letter-guess?daily", { now });
  await keys(page, misses[0] + misses[1]);
  await reload(page);
  await says(page, /3 tries left/, ".facts");
  await press(page, "Give up");
  await accessible(page);
  await press(page, "Cancel");
  await visit(page, "#");
  assert.equal((await standings(page))[2], "under way");
  await page.getByText("More puzzles").click();

  await press(page, "Letter Guess under way");
  await keys(page, misses.slice(2, 5).join(""));
  await says(page, SECRET, REPLY);
  await reload(page);
  await says(page, /2026-03-14/, ".result");
  assert.equal(await page.getByRole("textbox").count(), 0);
});

test("a second tab cannot win with the secret that the first was shown", async (t) => {
  const page = await open(t, "#number-guess?daily", { now });
  const tab = await newTab(page, "#number-guess?daily");
  await giveUp(page);
  const [, secret] = (await page.locator(REPLY).innerText()).match(SECRET) ?? [];
  await enter(tab, secret);
  assert.doesNotMatch(await tab.locator(REPLY).innerText(), /Congratulations/);
  await visit(tab, "#");
  assert.equal((await standings(tab))[3], "lost");
});

test("a week of puzzles is a streak and a calendar, by the local date", async (t) => {
  // It is already the 14th there.
  const page = await open(t, "", { now: "2026-03-13T20:00:00Z", timezoneId: "Asia/Tokyo" });
  const home = scratch(t);
  for (let day = 13; day < 20; day++) {
    await setClock(page, `2026-03-${day}T20:00:00Z`);
    await visit(page, "#letter-guess?daily");
    await keys(page, secretOf(home, ["letter-guess"], `2026-03-${day + 1}T09:00:00Z`));
    await says(page, /Congratulations/, REPLY);
    await visit(page, "#");
  }
  await says(page, /7 days in a row.*New puzzles in 19 hours/s);
  await visit(page, "#stats");
  assert.equal(await page.getByRole("img", { name: /March: won 1 of 1/ }).count(), 7);
  await accessible(page);
});
