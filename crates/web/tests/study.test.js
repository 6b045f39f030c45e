// Lessons and progress.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  enter,
  fits,
  keepList,
  keys,
  launcher,
  open,
  PHONE,
  press,
  REPLY,
  reload,
  SMALL_PHONE,
  says,
  scratch,
  setClock,
  visit,
} from "./harness.js";

const NOW = "2026-03-01T12:00:00Z";
const SPANISH = "#study?pack=spanish-500&new=3&ask=recall";
const CARD = ".flashcard";

/** Gives the browser these voices, and notes what they say. */
function withVoices() {
  const voices = [
    { lang: "es-ES", localService: true, name: "local" },
    { lang: "de-DE", localService: false, name: "remote" },
  ];
  /** @type {string[]} */
  const spoken = [];
  /** @param {{ text: string, voice: { name: string } }} words */
  const speak = (words) => spoken.push(`${words.voice.name}: ${words.text}`);
  const value = { getVoices: () => voices, cancel() {}, speak };
  Object.defineProperty(window, "speechSynthesis", { value });
  Object.assign(window, {
    spoken,
    SpeechSynthesisUtterance: class {
      /** @param {string} text */
      constructor(text) {
        this.text = text;
      }
    },
  });
}

test("a lesson on a phone, from the home screen to the next day", async (t) => {
  const page = await open(t, "", { ...PHONE, now: NOW });
  await press(page, "Study");
  await accessible(page);
  await press(page, "Spanish 500");
  await says(page, /Word 1 of 15/);
  await visit(page, SPANISH);
  await says(page, /New\s+Spanish 500 · First words\s+hello/, CARD);
  const field = page.getByRole("textbox");
  const manners = ["autocorrect", "autocapitalize", "spellcheck", "lang"];
  const given = await Promise.all(manners.map((name) => field.getAttribute(name)));
  assert.deepEqual(given, ["off", "off", "false", "es"]);

  await enter(page, "hola", "adios");
  await says(page, /Nearly: check the accents/, REPLY);
  await page.keyboard.type("adis");
  await page.keyboard.press("ArrowLeft");
  await press(page, "ó");
  await enter(page, "");
  await says(page, /Correct: adiós/, REPLY);

  await enter(page, "grasia");
  assert.deepEqual(await page.locator("ins").allInnerTexts(), ["c", "s"]);
  await accessible(page);
  await fits(page);
  await enter(page, "gracias", "gracias");
  await says(page, /1 of 3 right.*gracias: thank you.*Come back tomorrow/s, REPLY);
  await press(page, "See your progress");
  await says(page, /3 learning.*497 new.*you typed grasia/s);
  await page.getByText("Sections").click();
  await accessible(page);

  await setClock(page, "2026-03-02T12:00:00Z");
  await visit(page, "#");
  await reload(page);
  await says(page, /2 words due/);
  await press(page, "Study");
  await press(page, "Forget gracias");
  await press(page, "Forget");
  await press(page, "Start");
  await says(page, /Word 1 of 1.*goodbye/s);
});

test("the lesson's sentences are the terminal's", async (t) => {
  const page = await open(t, `${SPANISH}&test&section=Colours&seed=4`, { now: NOW });
  await enter(page, "rojo", "azul", "/new", "/quit");
  const args = [
    "hangman",
    "study",
    "--pack=spanish-500",
    "--test",
    "--section=Colours",
    "--seed=4",
  ];
  const printed = launcher(scratch(t), args, { input: "rojo\nazul\n/new\n", now: NOW });
  const said = await page.locator(`${REPLY} p`).allInnerTexts();
  assert.ok(said.length > 4 && said.every((line) => printed.includes(line)), printed);
});

test("a hint is a round of hangman, and a verdict can be overruled", async (t) => {
  const page = await open(t, SPANISH, SMALL_PHONE);
  await press(page, "Hint");
  await keys(page, "hola");
  await says(page, /Congratulations/, REPLY);
  await press(page, "Continue");
  await enter(page, "hasta luego");
  await fits(page);
  await press(page, "I was right");
  await says(page, /From now on hasta luego will do/, REPLY);
  await press(page, "Quit");
  await says(page, /1 of 2 right/, REPLY);
});

test("a word is spoken by a voice of its language on the device, or else shown and covered", async (t) => {
  const page = await open(t, `${SPANISH}&ask=spell`, { before: withVoices });
  await press(page, "Hear it again");
  assert.doesNotMatch(await page.locator("#app").innerHTML(), /hola/);
  await accessible(page);

  await visit(page, "#study?pack=german-500&ask=spell");
  await says(page, /hallo/i, CARD);
  await press(page, "Cover it");
  assert.doesNotMatch(await page.locator("#app").innerHTML(), /hallo/i);
  await enter(page, "hallo");
  await says(page, /Correct/, REPLY);
  assert.deepEqual(await page.evaluate("spoken"), ["local: hola", "local: hola"]);
});

test("an input method types an own list's words", async (t) => {
  const page = await open(t, "", PHONE);
  await keepList(page, "Mine", "# lang: ja\nともだち\tfriend\nねこ\tcat\n");
  await visit(page, "#study");
  await visit(page, "#study?list=kept:Mine&ask=recall");
  await says(page, /friend/, CARD);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", {
    text: "とm",
    selectionStart: 2,
    selectionEnd: 2,
  });
  await devtools.send("Input.insertText", { text: "ともたち" });
  await enter(page, "");
  await says(page, /"た" should be "だ"/, REPLY);
});
