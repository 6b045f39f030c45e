// The card on which a voice is tried and picked for each language.

import { t } from "../generated/messages.js";
import { div, fill, h, muted } from "../kit/dom.js";
import { labelled, options, problemBox, select } from "../kit/forms.js";
import { hush, speakIn } from "../kit/speech.js";
import {
  idOf,
  languageOf,
  localVoices,
  NO_VOICE,
  offerVoices,
  pick,
  pickFor,
  ranked,
} from "../kit/voices.js";
import { card, iconButton } from "../kit/widgets.js";

const LOCALE = document.documentElement.lang;

/** @type {(language: string, locale: string) => string} */
const nameOf = (language, locale) =>
  new Intl.DisplayNames(locale, { type: "language" }).of(language) ?? language;

/** The rest of the screen does not wait for the voices to be found. */
export function voicesCard() {
  const content = div("stack");
  offerVoices().then(() =>
    fill(content, localVoices().length > 0 ? picker() : muted(t.page_settings_no_voices())),
  );
  return card(t.page_settings_voices(), content);
}

function picker() {
  const languages = [...new Set(localVoices().map((voice) => languageOf(voice.lang)))];
  /** @type {[string, string][]} */
  const named = languages.map((each) => [each, nameOf(each, LOCALE)]);
  named.sort((a, b) => a[1].localeCompare(b[1], LOCALE));
  const language = select({ onchange: listVoices }, named);
  const voice = select({ onchange: keep }, []);
  const hear = iconButton("speaker", t.page_settings_voice_hear(), sample);
  const problem = problemBox().element;

  function listVoices() {
    const voices = new Map(ranked(language.value).map((each) => [idOf(each), each]));
    /** @type {[string, string][]} */
    const listed = [...voices].map(([id, { name, lang }]) => [
      id,
      t.page_settings_voice_named({ name, tag: lang }),
    ]);
    const none = t.page_settings_voice_none();
    fill(voice, options([["", t.page_settings_voice_best()], ...listed, [NO_VOICE, none]]));
    voice.value = pickFor(language.value);
    // A voice that was picked may have been removed since.
    if (voice.selectedIndex < 0) voice.value = "";
    reset();
  }

  function reset() {
    hush();
    fill(problem);
    hear.disabled = voice.value === NO_VOICE;
  }

  function keep() {
    pick(language.value, voice.value);
    sample();
  }

  /** It says the name of its language, in that language. */
  async function sample() {
    reset();
    if (hear.disabled) return;
    const voices = ranked(language.value).filter((it) => !voice.value || idOf(it) === voice.value);
    const speech = await speakIn(voices, [nameOf(language.value, language.value)]);
    if (speech === "no-voice") fill(problem, t.page_settings_voice_silent());
  }

  if (languages.includes(languageOf(LOCALE))) language.value = languageOf(LOCALE);
  listVoices();
  return [
    h("p", {}, t.page_settings_voices_about()),
    labelled(t.page_settings_voice_language(), language),
    div("beside", labelled(t.page_settings_voice(), voice), hear),
    problem,
  ];
}
