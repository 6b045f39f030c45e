// Every game and mode, played through.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  enter,
  FILE,
  keys,
  launcher,
  open,
  PHONE,
  press,
  REPLY,
  says,
  scratch,
  serve,
  visit,
} from "./harness.js";

for (const from of ["a file", "a server"]) {
  test(`all four games play from ${from}`, async (t) => {
    const page = await open(t, "", { site: from === "a file" ? FILE : (await serve(t)).site });
    await visit(page, "#letter-guess?secret=w&secret=t");
    await keys(page, "A");
    await says(page, /You picked a.*comes before/s, REPLY);
    await keys(page, "tvx");
    await says(page, /comes after/, REPLY);
    await keys(page, "w");
    await says(page, /Congratulations/, REPLY);
    await keys(page, "ymXPqs");
    await says(page, /The letter was t/, REPLY);
    await press(page, "No");
    await says(page, /Thanks for playing/, REPLY);

    await visit(page, "#number-guess?secret=7&secret=2");
    await enter(page, "3");
    await says(page, /Not my number/, REPLY);
    await enter(page, "7");
    await says(page, /Congratulations.*new number/s, REPLY);
    await press(page, "Quit");
    await says(page, /1 of 2 guesses correct \(50\.0%\)/, REPLY);

    await visit(page, "#level-guess?secret=42&secret=250");
    await enter(page, "50");
    await says(page, /Too high!/, REPLY);
    await enter(page, "42");
    await press(page, "Yes");
    await says(page, /Level 2: 1-300, 11 tries/);
    await enter(page, "250");
    await press(page, "No");
    await says(page, /Numbers found: 42, 250/, REPLY);

    await visit(page, "#hangman?secret=fern");
    await keys(page, "ez");
    await says(page, /Word: _ e _ _.*Lives: 6/s, REPLY);
    await keys(page, "frn");
    await says(page, /Congratulations/, REPLY);
    await says(page, /Points: 60/);
  });
}

test("a seed gives the same secrets as in the terminal", async (t) => {
  const [page, home] = [await open(t), scratch(t)];
  const secrets = (/** @type {string} */ text) => text.match(/The \w+ was [^.]+/g) ?? [];
  const games = ["letter-guess", "number-guess?max=18446744073709551615", "level-guess?level=40"];
  for (const address of [...games, "hangman", "hangman?pack=german", "hangman?evil"]) {
    const [game, flag] = address.split("?");
    const args = [game, "--player=Ada", "--seed=12345678901234", ...(flag ? [`--${flag}`] : [])];
    const expected = secrets(launcher(home, args, { input: "/new\n".repeat(3) }));
    await visit(page, `#${game}?seed=12345678901234${flag ? `&${flag}` : ""}`);
    const found = [];
    for (let round = 0; round < 3; round++) {
      await enter(page, "/new");
      found.push(...secrets(await page.locator(REPLY).innerText()));
    }
    assert.equal(found.length, 3);
    assert.deepEqual(found, expected, address);
  }
});

test("number-guess is a form whose field keeps the focus", async (t) => {
  const page = await open(t, "#number-guess?secret=7&secret=2");
  const hasFocus = () => page.getByRole("textbox").evaluate((field) => field.matches(":focus"));
  await accessible(page);
  await page.keyboard.type("3.5");
  await press(page, "Guess");
  await says(page, /5 tries left/, ".facts");
  await press(page, "3");
  assert.ok(await page.getByRole("button", { name: "3, tried" }).isVisible());
  assert.ok(await hasFocus());
  await press(page, "New number");
  await says(page, /The number was 7.*new number/s, REPLY);
  assert.ok(await hasFocus());
  await enter(page, "2");
  await says(page, /Last number: found/, ".last");
  await accessible(page);
  await press(page, "Quit");
  await accessible(page);
  await press(page, "Play again");
  await says(page, /Round 1/);
});

test("a phone plays by taps alone", async (t) => {
  const page = await open(t, "", PHONE);
  await accessible(page);
  await press(page, "Letter Guess");
  await press(page, "m");
  await says(page, /You picked m/, REPLY);
  await accessible(page);

  await visit(page, "#level-guess?secret=42");
  for (const key of ["4", "7", "Erase", "2", "Guess"]) await press(page, key);
  await says(page, /Congratulations/, REPLY);
  await accessible(page);

  await visit(page, "#hangman?secret=ñu&lang=es&art=balloons");
  await press(page, "n");
  await says(page, /Lives: 6/, REPLY);
  await accessible(page);
  for (const key of ["ñ", "u"]) await press(page, key);
  await says(page, /Congratulations/, REPLY);
});

test("hints, solving and the rules", async (t) => {
  const page = await open(t, "#hangman?pack=animals&secret=otter");
  await press(page, "Hint");
  await says(page, /\w+/, ".clue");
  await keys(page, "?");
  await says(page, /For one life/, REPLY);
  await press(page, "How to play");
  await says(page, /one letter at a time/, "dialog");
  await accessible(page);
  await press(page, "Close");
  await press(page, "Solve");
  await enter(page, "other");
  await says(page, /Lives: 5/, REPLY);
  await enter(page, "/solve otter");
  await says(page, /Congratulations.*25 points/, REPLY);
});

test("the coach reviews a round, by itself or when asked", async (t) => {
  const page = await open(t, "#letter-guess?coach&secret=t");
  await keys(page, "mxpqs");
  await says(page, /77%/, "dialog");
  await accessible(page);
  await visit(page, "#hangman?pack=animals&secret=cat");
  await keys(page, "eatc");
  await press(page, "Coach");
  assert.equal(await page.locator("dialog tbody tr").count(), 4);
});

test("evil games can be won by halving, and evil hangman names a word that fits", async (t) => {
  const page = await open(t, "#level-guess?evil");
  for (let guess = 0; guess < 7; guess++) {
    const [low, high] = (await page.locator(".bound").allTextContents()).map(Number);
    await enter(page, String((low + high) >> 1));
  }
  await says(page, /Congratulations/, REPLY);
  await visit(page, "#hangman?evil&lives=3");
  await keys(page, "zqx");
  await says(page, /The word was [^zqx]+\./, REPLY);
});

test("in reverse the computer asks, and answers are buttons", async (t) => {
  const page = await open(t, "#letter-guess?reverse", PHONE);
  await accessible(page);
  await press(page, "later");
  await press(page, "Undo");
  await says(page, /Taken back/, REPLY);
  await press(page, "yes");
  await says(page, /Got it/, REPLY);

  await visit(page, "#hangman?reverse&lives=26");
  await enter(page, "5");
  await accessible(page);
  while (await page.getByRole("button", { name: "no", exact: true }).isVisible()) {
    const [, letter] = (await page.locator("#asked").innerText()).match(/Any (.)/) ?? [];
    const places = [..."apple"].flatMap((each, at) => (each === letter ? [at + 1] : []));
    for (const place of places) await press(page, `Position ${place}`);
    await press(page, places.length > 0 ? "OK" : "no");
  }
  await says(page, /Got it: apple/, REPLY);

  await visit(page, "#number-guess?reverse&hints&secret=5&max=9");
  await page.locator(REPLY, { hasText: "Got it" }).waitFor();
});

test("two players take turns, and the word is not shown as it is typed", async (t) => {
  const page = await open(t, "#hangman?two-player&opponent=Bo");
  await page.keyboard.type("kiwi");
  assert.equal(await page.getByLabel("Secret word").getAttribute("type"), "password");
  await accessible(page);
  await enter(page, "");
  assert.doesNotMatch(await page.locator("#app").innerHTML(), /kiwi/);
  await says(page, /Bo/, ".status");
  await keys(page, "kiw");
  await says(page, /Congratulations/, REPLY);
  await accessible(page);
});

test("options become the address", async (t) => {
  const page = await open(t);
  await press(page, "More ways to play Hangman");
  await accessible(page);
  for (const pick of ["Animals", "Easy", "Balloons"]) await press(page, pick);
  await page.getByLabel("Lives").fill("0");
  await press(page, "Play");
  await says(page, /lives/, "dialog .problem");
  await page.getByLabel("Lives").fill("9");
  await press(page, "Play");
  assert.equal(
    new URL(page.url()).hash,
    "#hangman?pack=animals&difficulty=easy&art=balloons&lives=9",
  );
  await says(page, /Lives: 9/, REPLY);
  await press(page, "More ways to play");
  assert.ok(await page.getByRole("checkbox", { name: "Animals" }).isChecked());
});

test("a missed word comes back in review", async (t) => {
  const page = await open(t, "#hangman?pack=animals&lives=1");
  await enter(page, "/solve zzz");
  const [, word] = (await page.locator(REPLY).innerText()).match(/The word was (.+)\./) ?? [];
  await visit(page, "#hangman?review");
  await enter(page, `/solve ${word}`);
  await says(page, /Congratulations/, REPLY);
});

test("a game that gives only lines of text still plays", async (t) => {
  const inWorker = `const post = postMessage;
    postMessage = (message) => {
      const reply = JSON.parse(message.reply ?? "{}");
      const question = reply.answer?.question;
      if (question) question.view = { kind: "text", sentences: question.view.sentences };
      post({ ...message, reply: JSON.stringify(reply) });
    };`;
  const page = await open(t, "#level-guess?secret=42", { inWorker });
  await enter(page, "50");
  await says(page, /1 to 49/, ".sentences");
  await accessible(page);
  await enter(page, "42");
  await says(page, /Congratulations/, REPLY);
});
