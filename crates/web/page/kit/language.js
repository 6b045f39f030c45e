// What depends on the catalogue's language: plurals, numbers, dates and lists.

/** @typedef {string | number | boolean} Argument */

const LOCALE = document.documentElement.dataset.locale;
const PLURALS = new Intl.PluralRules(LOCALE);
const NUMBERS = new Intl.NumberFormat(LOCALE, { useGrouping: false });

/** An argument as a message shows it. @param {Argument} value */
export function shown(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? NUMBERS.format(value) : value;
}

/** Whether an argument matches a selector's key. @type {(value: Argument, key: string) => boolean} */
export const selects = (value, key) =>
  typeof value === "number"
    ? [String(value), PLURALS.select(value)].includes(key)
    : shown(value) === key;

/** Parts of a date such as 2026-03-08. @type {(date: string, parts: Intl.DateTimeFormatOptions) => string} */
export const shownDate = (date, parts) =>
  new Date(date).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });

/** Texts joined by a message such as `t.text_list`. @type {(texts: string[], join: (pair: { first: string, next: string }) => string) => string} */
export const joined = (texts, join) =>
  texts.length > 0 ? texts.reduce((first, next) => join({ first, next })) : "";

/**
 * A message in which some arguments are elements. Each is given to it as a marker, and put back
 * where the marker comes out. Wrap users' text in an element, so that it cannot pass for a marker.
 * @template {Record<string, Argument>} Arguments
 * @param {(given: Arguments) => string} message
 * @param {NoInfer<{ [Name in keyof Arguments]: Argument | Node }>} given
 */
export function withElements(message, given) {
  const marked = Object.entries(given).map(([name, value]) => [
    name,
    value instanceof Node ? `\0${name}\0` : value,
  ]);
  const pieces = message(Object.fromEntries(marked)).split("\0");
  return pieces.map((piece, at) => (at % 2 ? /** @type {Node} */ (given[piece]) : piece));
}
