// Reading words aloud. Only the device's own voices are used, as the others would send the words away.

import { spokenLanguages } from "./rust.js";

const VOICES_MS = 500;
/** @type {Promise<unknown> | undefined} Only the first lesson waits for it. */
let looking;

const voices = () =>
  window.speechSynthesis?.getVoices().filter((voice) => voice.localService) ?? [];
/** @param {string} tag */
const languageOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** Tells Rust which languages can be spoken. Call it before opening an engine that speaks. */
export async function offerVoices() {
  if (window.speechSynthesis?.getVoices().length === 0) {
    // A browser may start to look for its voices only now, and need never say that it found none.
    looking ??= new Promise((done) => {
      speechSynthesis.addEventListener("voiceschanged", done, { once: true });
      setTimeout(done, VOICES_MS);
    });
    await looking;
  }
  for (const voice of voices()) spokenLanguages.add(languageOf(voice.lang));
}

/** @type {(text: string, lang: string) => void} */
export function speak(text, lang) {
  const fitting = voices().filter((voice) => languageOf(voice.lang) === languageOf(lang));
  const voice = fitting.find((each) => each.lang === lang || each.default) ?? fitting[0];
  if (!voice) return;
  speechSynthesis.cancel();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }),
  );
}
