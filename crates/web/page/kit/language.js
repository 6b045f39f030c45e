// The language in use: its messages, plurals, dates and lists.

/** @typedef {string | number | boolean} Argument */

/** crates/text/src/signs.rs explains a catalogue, and the signs in a template. */
const [, ...TEMPLATES] = guesswork.catalogue.split("\x1e");
const [SELECT, CASE, END] = ["\x03", "\x04", "\x05"];
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the signs
const PIECES = /[\x01-\x03].|\x04[^\x04]*\x04|\x05|[^\x01-\x05]+/g;
const PLURALS = new Intl.PluralRules(document.documentElement.lang);
const IS_MIRRORED = document.documentElement.dir === "rtl";

/** An argument as a message shows it. @param {Argument} value */
const shown = (value) => (value === true ? "yes" : value === false ? "no" : String(value));

/** Whether an argument matches a selector's key. @type {(value: Argument, key: string) => boolean} */
const selects = (value, key) =>
  ["", shown(value), typeof value === "number" && PLURALS.select(value)].includes(key);

/** So that letters of the other direction do not turn the sentence round. @param {string} text */
function isolated(text) {
  const letters = text.replace(/[\u2066-\u2068].*\u2069/s, "").match(/\p{L}/gu) ?? [];
  const isOwn = (/** @type {string} */ c) => /[\u0590-\u08ff\ufb1d-\ufefc]/.test(c) === IS_MIRRORED;
  if (letters.every(isOwn)) return text;
  return `${letters.some(isOwn) === IS_MIRRORED ? "\u2067" : "\u2066"}${text}\u2069`;
}

/** For where a text has no direction, such as a file's name. @param {string} text */
export const withoutIsolates = (text) => text.replace(/[\u2066-\u2069]/g, "");

/** A message by its number. generated/messages.js calls this. @type {(number: number, english: string, ...values: Argument[]) => string} */
export function say(number, english, ...values) {
  /** @type {{ value: Argument, isTaken: boolean, isPast: boolean }[]} */
  const selectors = [];
  let text = "";
  for (const piece of (TEMPLATES[number] || english).match(PIECES) ?? []) {
    const [value, open] = [values[piece.charCodeAt(1) - 97], selectors[selectors.length - 1]];
    if (piece[0] === SELECT) selectors.push({ value, isTaken: false, isPast: false });
    else if (piece[0] === END) selectors.pop();
    else if (piece[0] === CASE) {
      open.isPast ||= open.isTaken;
      open.isTaken = !open.isPast && selects(open.value, piece.slice(1, -1));
    } else if (selectors.every(({ isTaken }) => isTaken)) {
      text += piece[0] < SELECT ? isolated(shown(value)) : piece;
    }
  }
  return text;
}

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
  const marked = Object.entries(given).map(([name, value], at) => [
    name,
    value instanceof Node ? `\0${at}\0` : value,
  ]);
  const pieces = message(Object.fromEntries(marked)).split("\0");
  return pieces.map((piece, at) =>
    at % 2 ? /** @type {Node} */ (Object.values(given)[Number(piece)]) : piece,
  );
}
