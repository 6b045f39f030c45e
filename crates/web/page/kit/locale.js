// Choosing the language, and dates in it. start/boot.js reads the choice before anything is shown.

import { LANGUAGES, t } from "../generated/messages.js";
import { LOCALE, withoutLocale } from "./address.js";
import { showDialog } from "./dialog.js";
import { div, set } from "./dom.js";
import { button, iconButton } from "./widgets.js";

const KEY = "guesswork locale";

/** Parts of a date such as 2026-03-08. @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
export const shownDate = (date, parts) =>
  new Date(date).toLocaleDateString(t.page_home_locale(), { ...parts, timeZone: "UTC" });

/** The scripts take their words as they start, so the page starts again. @param {string} tag */
function switchTo(tag) {
  let address = withoutLocale(location.hash);
  try {
    localStorage.setItem(KEY, tag);
    sessionStorage.removeItem(KEY);
  } catch {
    address = `${address || "#"}${address.includes("?") ? "&" : "?"}locale=${tag}`;
  }
  history.replaceState(history.state, "", address || "#");
  location.reload();
}

/** Each language under its own name. */
export function languageChoices() {
  /** @param {string[]} language */
  const choice = ([tag, name]) => {
    const isInUse = tag === document.documentElement.lang;
    const look = isInUse ? "primary" : "";
    return button(name, () => switchTo(tag), { look, lang: tag, "aria-pressed": isInUse });
  };
  return div("row", LANGUAGES.map(choice));
}

/** A globe, for one who cannot read the language in use. */
export function languageButton() {
  const choose = () => showDialog(t.menu_language(), languageChoices());
  return set(iconButton("globe", t.menu_language(), choose), { "aria-haspopup": "dialog" });
}

/** Whether the address names a language that the page has, and is not speaking. */
export function isOtherLanguageNamed() {
  const code = location.hash.match(LOCALE)?.[2].toLowerCase().split(/[-_]/)[0];
  return code !== document.documentElement.lang && LANGUAGES.some(([tag]) => tag === code);
}
