// Passing a round on, and what else brings a player back.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  enter,
  keys,
  launcher,
  open,
  PHONE,
  press,
  REPLY,
  reload,
  says,
  scratch,
  serve,
  visit,
} from "./harness.js";

const before = () =>
  Object.assign(navigator, { share: async ({ text }) => Object.assign(window, { shared: text }) });
const sharedLink = async (page) => (await page.evaluate("window.shared")).split("\n").at(-1);

test("a word goes to a friend by the share sheet, and a result comes back in one tap", async (t) => {
  const { site } = await serve(t);
  const ada = await open(t, "", { ...PHONE, site, before });
  await press(ada, "Challenge a friend");
  await press(ada, "Send it");
  await says(ada, /letter/, "form .problem >> nth=0");
  await ada.getByLabel("Your word").fill("fern");
  await ada.getByLabel("A clue").fill("A green plant that likes the shade");
  await accessible(ada);
  await press(ada, "Send it");
  const link = await sharedLink(ada);
  assert.ok(link.startsWith(`${site}#GWC1-`) && link.length < 200 && !link.includes("fern"), link);

  const bo = await open(t, link.slice(site.length), { ...PHONE, site, before });
  await says(bo, /likes the shade/, ".clue");
  await press(bo, "z");
  await reload(bo);
  for (const letter of "fern") await press(bo, letter);
  await says(bo, /set this one. You: found, for 60 points/, REPLY);
  await press(bo, "Yes");
  const back = ["hangman", "--challenge", await sharedLink(bo)];
  assert.match(launcher(scratch(t), back, { input: "fern\n" }), /60 points.*70 points.*You win/s);
  await press(bo, "Play Hangman");
  await says(bo, /Round 1/, ".status");
  await visit(bo, link.slice(site.length, -4));
  await says(bo, /cut short/, "#notices");
});

test("a round is passed on by keyboard, and a bare code can be pasted", async (t) => {
  const page = await open(t, "#number-guess?max=50&hints&secret=20&player=Ada", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await enter(page, "25", "20", "/challenge");
  await says(page, /Copied/, "#notices");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(text, /Ada: found in 2 guesses.\nGWC1-/);
  await visit(page, "#challenge");
  await page.getByLabel("Paste it here").fill(text);
  await press(page, "Play");
  await enter(page, "49", "10", "20");
  await says(page, /Ada wins the challenge/, REPLY);
});

test("after a daily's card, the coach tells the secret and marks the lie", async (t) => {
  const page = await open(t, "#level-guess?daily&liar", { ...PHONE, now: "2026-03-01T09:00:00Z" });
  await enter(page, ...Array(10).fill("50"));
  const [, secret, lie] = (await page.locator(REPLY).innerText()).match(/was (\d+).*answer (\d+)/s);
  await press(page, "Continue");
  await reload(page);
  await press(page, "Coach");
  await says(page, new RegExp(`The secret: ${secret}. Answer ${lie} was the lie`), "dialog");
  const rows = await page.locator("tbody tr").allInnerTexts();
  assert.deepEqual(
    rows.map((row) => /^(\d+)\s+50\s+too (low|high)/.exec(row)?.[1]),
    [...Array(10).keys()].map((at) => `${at + 1}`),
  );
  assert.deepEqual(
    rows.filter((row) => row.includes("the lie")),
    [rows[lie - 1]],
  );
  assert.doesNotMatch(rows[lie - 1], /★/);
  await accessible(page);
});

test("a match names both players, asks before a forfeit, and is in the statistics", async (t) => {
  const page = await open(t, "", PHONE);
  await press(page, "More ways to play Hangman");
  assert.ok((await page.locator("dialog").getByRole("checkbox").count()) <= 6);
  await press(page, "Two players");
  assert.deepEqual(await page.locator("dialog legend").allInnerTexts(), [
    "Mode",
    "Accents",
    "Picture",
  ]);
  await page.getByLabel("Second player").fill("Ben");
  await press(page, "Play");
  assert.equal(await page.locator(".answer-field input").getAttribute("type"), "password");
  await enter(page, "fern");
  await press(page, "f");
  await press(page, "New word");
  await press(page, "Cancel");
  await keys(page, "ern");
  await says(page, /0 to Player, 70 to Ben/, REPLY);
  await visit(page, "#stats");
  await says(page, /Ben\s+1\s+1\s+70/, "table");
});

test("a first name takes the record over, and can be mended", async (t) => {
  const page = await open(t, "#number-guess?max=1");
  await enter(page, "1");
  for (const [name, how] of [
    ["Adq", "Save"],
    ["Ada", "Rename"],
  ]) {
    await visit(page, "#settings");
    await page.getByLabel("Who is playing?").fill(name);
    await press(page, how);
    await visit(page, "#stats");
    await says(page, new RegExp(`For ${name}.*Right guesses\\s+100.0%`, "s"));
  }
});

test("a casual word is studied only when asked, and an empty review leads to Study", async (t) => {
  const page = await open(t, "#hangman?review");
  await says(page, /^Nothing is due/, REPLY);
  await press(page, "Study");
  await visit(page, "#hangman");
  await press(page, "Hint");
  await press(page, "New word");
  await press(page, "Learn it");
  await visit(page, "#");
  await says(page, /1 word due/);
});
