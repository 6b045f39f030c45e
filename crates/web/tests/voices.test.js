// Which voice speaks, and what happens when it does not.

/** @import { Page } from "playwright-core" */
/** @import { Voice } from "./devices.js" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { withVoices } from "./devices.js";
import {
  accessible,
  enter,
  keepList,
  open,
  PHONE,
  press,
  REPLY,
  reload,
  says,
  visit,
} from "./harness.js";

/** Starts a dictation of one word. @type {(page: Page, lang: string) => Promise<void>} */
async function dictate(page, lang) {
  await keepList(page, lang, `# lang: ${lang}\nradio\ta wireless\n`);
  await page.evaluate("spoken.length = 0");
  await visit(page, `#study?words=lists/${lang}&ask=spell`);
}

/** @param {Page} page */
async function firstVoice(page) {
  const said = await page.waitForFunction("spoken[0]");
  return String(await said.jsonValue()).split(":")[0];
}

/** @type {Record<string, { voices: Voice[], chosen: Record<string, string> }>} */
const DEVICES = {
  ChromeOS: {
    voices: [
      { name: "eSpeak English (Great Britain)", lang: "en-gb" },
      { name: "eSpeak German", lang: "de" },
      { name: "Chrome OS US English 1", lang: "en-US" },
      { name: "Android Speech Recognition and Synthesis en-gb-x-gbc-network", lang: "en-GB" },
      { name: "Chrome OS UK English 7", lang: "en-GB" },
      { name: "Google US English 5 (Natural)", lang: "en-US" },
      { name: "Google Deutsch", lang: "de-DE", localService: false },
    ],
    chosen: {
      en: "Google US English 5 (Natural)",
      "en-GB": "Chrome OS UK English 7",
      de: "eSpeak German",
    },
  },
  Apple: {
    voices: [
      { name: "Bulles", lang: "en-US", voiceURI: "com.apple.speech.synthesis.voice.Bubbles" },
      { name: "Eddy", lang: "en-GB", voiceURI: "com.apple.eloquence.en-GB.Eddy" },
      { name: "Daniel", lang: "en-GB", voiceURI: "com.apple.voice.compact.en-GB.Daniel" },
      { name: "Samantha", lang: "en-US", voiceURI: "com.apple.voice.compact.en-US.Samantha" },
      { name: "Sinji", lang: "zh-HK" },
      { name: "Tingting", lang: "zh-CN" },
    ],
    chosen: { en: "Samantha", "en-GB": "Daniel", zh: "Tingting" },
  },
  Android: {
    voices: [
      { name: "Spanish Argentina", lang: "es_AR" },
      { name: "Spanish Spain", lang: "es_ES" },
      { name: "Spanish Mexico", lang: "es_MX" },
      { name: "Firefox's French", lang: "fra-FRA-f000" },
      { name: "Nameless", lang: "" },
    ],
    chosen: { es: "Spanish Spain", "es-MX": "Spanish Mexico", fr: "Firefox's French" },
  },
};

for (const [device, { voices, chosen }] of Object.entries(DEVICES)) {
  test(`of the voices of ${device}, the best of the list's region speaks`, async (t) => {
    const page = await open(t, "", { before: withVoices(voices), locale: "en-US" });
    for (const [lang, name] of Object.entries(chosen)) {
      await dictate(page, lang);
      assert.equal(await firstVoice(page), name, lang);
    }
  });
}

test("a list that names no region is read as its user speaks", async (t) => {
  const page = await open(t, "", { before: withVoices(DEVICES.Apple.voices), locale: "en-GB" });
  await dictate(page, "en");
  assert.equal(await firstVoice(page), "Daniel");
});

test("a voice that is not installed gives way to the next, and the last to look and cover", async (t) => {
  const before = withVoices([
    { name: "Spanish Spain", lang: "es_ES", fails: "loudly" },
    { name: "Spanish Mexico", lang: "es_MX" },
    { name: "German Germany", lang: "de_DE", fails: "loudly" },
    { name: "German Austria", lang: "de_AT", fails: "silently" },
  ]);
  const page = await open(t, "", { before });
  await dictate(page, "es");
  assert.equal(await firstVoice(page), "Spanish Mexico");

  await dictate(page, "de");
  await page.getByRole("button", { name: "Cover it" }).waitFor();
  await says(page, /radio/, ".flashcard");
  await says(page, /could not say the word/, ".notice");
  await press(page, "Cover it");
  await enter(page, "radio");
  await says(page, /Correct/, REPLY);
});

test("a voice is tried and picked in Settings, and kept", async (t) => {
  const before = withVoices([
    ...DEVICES.Android.voices,
    { name: "Spanish Peru", lang: "es_PE", fails: "loudly" },
  ]);
  const page = await open(t, "#settings", { before, ...PHONE });
  /** @param {string} label */
  async function choose(label) {
    await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Spanish" });
    await page.getByRole("combobox", { name: "Voice" }).selectOption({ label });
  }
  await choose("Spanish Peru (es_PE)");
  await page.getByText("That voice made no sound").waitFor();
  await accessible(page);
  await choose("Spanish Argentina (es_AR)");
  await page.waitForFunction("spoken.at(-1) === 'Spanish Argentina: español'");
  await reload(page);
  await dictate(page, "es");
  assert.equal(await firstVoice(page), "Spanish Argentina");

  await visit(page, "#settings");
  await choose("None: show the words");
  await dictate(page, "es-MX");
  await says(page, /radio/, ".flashcard");
  assert.deepEqual(await page.evaluate("spoken"), []);
});
