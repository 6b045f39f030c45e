// Choosing among the device's voices. Others would send the words away, and are never used.

import { spokenLanguages } from "./rust.js";

/** What is picked for a language that is not to be spoken. */
export const NO_VOICE = "-";

const VOICES_MS = 500;
/** Robots and jokes. Apple translates its names, but outside Safari gives nothing else to go by. */
const POOR =
  /espeak|eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b|synthesis\.voice\.(?!Alex)[A-Z]/;
/** The marks of better voices, the best first. */
const FINE = [/premium|natural|neural/i, /enhanced/i, /^(Samantha|Daniel|Chrome OS)\b|compact/];

/** @type {Promise<unknown> | undefined} Only the first lesson waits for it. */
let looking;
/** Android lists voices that are not installed, and only trying one tells. @type {Set<string>} */
const failed = new Set();
/** The picks of this visit, which hold where storage is refused. @type {Map<string, string>} */
const picks = new Map();

/** Android writes `es_MX`, `zh_CN_#Hans` or `spa-MEX-f000`. @param {string} tag */
function localeOf(tag) {
  const [language, ...rest] = tag.split(/[-_]/);
  const script = rest.filter((part) => /^[a-z]{4}$/i.test(part)).slice(0, 1);
  const region = rest.filter((part) => /^([a-z]{2}|\d{3})$/i.test(part)).slice(0, 1);
  try {
    return new Intl.Locale([language, ...script, ...region].join("-"));
  } catch {
    return new Intl.Locale("zxx");
  }
}

/** @param {string} tag */
export const languageOf = (tag) => localeOf(tag).language;

/** A name alone may stand for a voice in each of several regions. @param {SpeechSynthesisVoice} voice */
export const idOf = (voice) => `${voice.lang} ${voice.voiceURI || voice.name}`;

/** ChromeOS passes on Android's online voices under names that end like this. */
export const localVoices = () =>
  (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && !voice.name.endsWith("-network"),
  );

/** A language's voices, the best for this tag first. @param {string} tag */
export function ranked(tag) {
  const wanted = localeOf(tag);
  const own = navigator.languages.map(localeOf).filter((it) => it.language === wanted.language);
  const regions = [wanted, ...own, wanted.maximize()].flatMap(({ region }) => region ?? []);
  const place = (/** @type {number} */ index) => (index < 0 ? 99 : index);
  /** @param {SpeechSynthesisVoice} voice */
  function rank({ name, voiceURI, lang, default: isDefault }) {
    const called = `${name} ${voiceURI}`.replace("eSpeak", "espeak");
    const region = place(regions.indexOf(localeOf(lang).region ?? ""));
    const quality = place(FINE.findIndex((mark) => mark.test(called)));
    return [+POOR.test(called), region, quality, +!isDefault].reduce((sum, it) => sum * 100 + it);
  }
  const fitting = localVoices().filter((voice) => languageOf(voice.lang) === wanted.language);
  return fitting.sort((a, b) => rank(a) - rank(b));
}

/** The voices to try in turn: the one that was picked, and then the best. @param {string} tag */
export function voicesFor(tag) {
  const picked = pickFor(languageOf(tag));
  if (picked === NO_VOICE) return [];
  const working = ranked(tag).filter((voice) => !failed.has(idOf(voice)));
  return working.sort((a, b) => +(idOf(b) === picked) - +(idOf(a) === picked));
}

/** A voice's id, `NO_VOICE`, or nothing for the best. @param {string} language */
export function pickFor(language) {
  try {
    return picks.get(language) ?? localStorage.getItem(keyOf(language)) ?? "";
  } catch {
    return "";
  }
}

/** Voices belong to a device, so a pick is no part of an export. @type {(language: string, id: string) => void} */
export function pick(language, id) {
  picks.set(language, id);
  failed.clear();
  try {
    localStorage.setItem(keyOf(language), id);
  } catch {
    // It lasts for this visit.
  }
}

/** @param {string} language */
const keyOf = (language) => `guesswork-voice-1-${language}`;

/** Leaves these out for the rest of the visit. @param {SpeechSynthesisVoice[]} voices */
export function giveUpOn(voices) {
  for (const voice of voices) failed.add(idOf(voice));
}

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
  const working = localVoices().filter((voice) => !failed.has(idOf(voice)));
  spokenLanguages.clear();
  for (const language of new Set(working.map((voice) => languageOf(voice.lang)))) {
    if (pickFor(language) !== NO_VOICE) spokenLanguages.add(language);
  }
}
