// Keyboards, scripts and screens of every kind.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  enter,
  fits,
  keys,
  LAPTOP,
  open,
  PHONE,
  press,
  REPLY,
  SMALL_PHONE,
  says,
  settled,
  visit,
} from "./harness.js";

test("nothing is guessed while a character is being composed", async (t) => {
  const page = await open(t, "#hangman?secret=é한&strict-accents");
  const keyboard = await page.context().newCDPSession(page);
  for (const [steps, text] of /** @type {const} */ ([
    ["´", "é"],
    ["ㅎ하한", "한"],
  ])) {
    const before = await page.locator(REPLY).innerText();
    for (const step of steps) {
      await keyboard.send("Input.imeSetComposition", {
        text: step,
        selectionStart: 1,
        selectionEnd: 1,
      });
    }
    await settled(page);
    assert.equal(await page.locator(REPLY).innerText(), before);
    await keyboard.send("Input.insertText", { text });
    await settled(page);
  }
  await says(page, /Congratulations.*70 points/, REPLY);
});

test("a pasted sentence, and typing on past a win, cost nothing", async (t) => {
  // However slow the computer, these keys come in one breath.
  const before = () => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 });
  const page = await open(t, "#hangman?secret=nation", { before });
  await page.keyboard.insertText("the quick brown fox");
  await enter(page, "");
  await says(page, /Lives: 7/, REPLY);
  await enter(page, "nation");
  await says(page, /Congratulations/, REPLY);
  await says(page, /Play again\?/);
});

test("a letter plays wherever the focus is, and Tab reaches the keys", async (t) => {
  const page = await open(t, "#hangman?secret=quay");
  await page.getByRole("link", { name: "Home" }).focus();
  await keys(page, "u");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await settled(page);
  await says(page, /Word: q u _ _/, REPLY);
  assert.equal(await page.locator(":focus").innerText(), "q");
});

test("a right-to-left word starts on the right, and says what language it is", async (t) => {
  const page = await open(t, "#hangman?secret=ספר&lang=he");
  await press(page, "ס");
  const left = async (/** @type {string} */ tile) =>
    (await page.locator(tile).first().boundingBox())?.x ?? 0;
  assert.ok((await left(".tile.shown")) > (await left(".tile.blank")));
  assert.equal(await page.locator(".word[lang=he][dir=rtl]").count(), 1);
});

test("the board, the reply and the keys are in view together", async (t) => {
  const sideways = { ...PHONE, viewport: { width: 740, height: 360 } };
  const projector = { viewport: { width: 1920, height: 1080 } };
  for (const device of [SMALL_PHONE, PHONE, sideways, LAPTOP, projector]) {
    const page = await open(t, "", device);
    const moves = {
      "letter-guess?secret=z": "m",
      "number-guess?secret=9": "1",
      "level-guess?secret=9": "1",
      "hangman?pack=spanish&seed=1": "z",
    };
    for (const [address, move] of Object.entries(moves)) {
      await visit(page, `#${address}`);
      await fits(page);
      await enter(page, move);
      await fits(page);
    }
    await page.close();
  }
});

test("a phrase of 100 characters wraps between words on a phone", async (t) => {
  const phrase =
    "the extraordinary elephant remembered everything about his grandmother and her remarkable travelling";
  const page = await open(t, `#hangman?secret=${phrase}`, PHONE);
  const rows = await page
    .locator(".word > span")
    .evaluateAll((words) =>
      words.map(
        (word) => new Set([...word.children].map((tile) => tile.getBoundingClientRect().top)).size,
      ),
    );
  assert.equal(phrase.length, 100);
  assert.deepEqual(
    rows,
    phrase.split(" ").map(() => 1),
  );
  await fits(page);
  await accessible(page);
});

test("sound is off at first, and then each cue has its own tune", async (t) => {
  function before() {
    const played = Object.assign(window, { played: /** @type {number[]} */ ([]) }).played;
    OscillatorNode.prototype.start = function () {
      played.push(this.frequency.value);
    };
    OscillatorNode.prototype.stop = () => {};
  }
  const page = await open(t, "#hangman?secret=ab", { before });
  const heard = () => page.evaluate(() => Reflect.get(window, "played").splice(0).join());
  await keys(page, "a");
  assert.equal(await heard(), "");
  await visit(page, "#settings");
  await press(page, "Play sounds");
  await heard();
  await visit(page, "#hangman?secret=ab&secret=cd&lives=2");
  const tunes = new Set();
  for (const typed of ["a", "z", "z", "b", "yz", "x"]) {
    await keys(page, typed);
    tunes.add(await heard());
  }
  assert.equal(tunes.size, 5);
  assert.ok(!tunes.has(""));
});
