// Reading words aloud, and finding out whether they were heard.

import { giveUpOn, voicesFor } from "./voices.js";

/**
 * `unheard` was cut off, or came before the first tap. After `no-voice`, the next lesson does not
 * speak the language.
 * @typedef {"sounded" | "unheard" | "no-voice"} Speech
 */

/** A voice that has not begun by now counts as missing. */
const START_MS = 4000;
const PAUSE_MS = 450;
/** Safari reports a cancelled text late, and lays that on whichever is being said by then. */
const CANCEL_MS = 80;
/** Android lists a language once for each region, and if these fail so will the rest. */
const MOST_TRIES = 3;

let speaking = new AbortController();
/** @type {Promise<Speech>} */
let latest = Promise.resolve("unheard");
let quietFrom = 0;

/** @param {number} milliseconds */
const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/** Cuts off what is being said, and says these in turn. @type {(texts: string | string[], lang: string) => Promise<Speech>} */
export function speak(texts, lang) {
  return speakIn(voicesFor(lang), [texts].flat());
}

/** As `speak`, in the first of these voices that works. @type {(voices: SpeechSynthesisVoice[], texts: string[]) => Promise<Speech>} */
export function speakIn(voices, texts) {
  hush();
  latest = tryVoices(voices, texts, speaking.signal);
  return latest;
}

export const latestSpeech = () => latest;

export function hush() {
  speaking.abort();
  speaking = new AbortController();
}

function cancel() {
  speechSynthesis.cancel();
  quietFrom = performance.now() + CANCEL_MS;
}

/** @type {(voices: SpeechSynthesisVoice[], texts: string[], signal: AbortSignal) => Promise<Speech>} */
async function tryVoices(voices, texts, signal) {
  for (const voice of voices.slice(0, MOST_TRIES)) {
    /** @type {Speech} */
    let speech = "sounded";
    for (const [at, text] of texts.entries()) {
      const pause = at > 0 ? PAUSE_MS : quietFrom - performance.now();
      if (pause > 0) await wait(pause);
      speech = signal.aborted ? "unheard" : await utter(text, voice, signal);
      if (speech !== "sounded") break;
    }
    if (speech !== "no-voice") return speech;
    giveUpOn([voice]);
  }
  giveUpOn(voices);
  return "no-voice";
}

/** @type {(text: string, voice: SpeechSynthesisVoice, signal: AbortSignal) => Promise<Speech>} */
function utter(text, voice, signal) {
  return new Promise((resolve) => {
    // Android goes by the language alone.
    const lang = voice.lang.replaceAll("_", "-");
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang });
    /** @param {Speech} speech */
    const end = (speech) => {
      clearTimeout(timer);
      signal.removeEventListener("abort", cutOff);
      resolve(speech);
    };
    /** @param {Speech} speech */
    const stop = (speech) => {
      end(speech);
      cancel();
    };
    const cutOff = () => stop("unheard");
    // Until the first tap, iOS drops a text without an event.
    const isAllowed = navigator.userActivation.hasBeenActive;
    const timer = setTimeout(
      () => stop(isAllowed && !document.hidden ? "no-voice" : "unheard"),
      START_MS,
    );
    let hasBegun = false;
    utterance.onstart = () => {
      hasBegun = true;
      clearTimeout(timer);
    };
    utterance.onend = () => end("sounded");
    utterance.onerror = ({ error }) => {
      // Safari calls every failure "canceled".
      const isCutOff = error === "interrupted" || (error === "canceled" && hasBegun);
      end(isCutOff || error === "not-allowed" ? "unheard" : "no-voice");
    };
    signal.addEventListener("abort", cutOff);
    if (speechSynthesis.speaking) speechSynthesis.cancel();
    speechSynthesis.speak(utterance);
  });
}

addEventListener("hashchange", hush);
