// What the messages need of their language.

const PLURALS = new Intl.PluralRules("en");

/** An argument as a message shows it. @param {string | number | boolean} value */
export const shown = (value) =>
  typeof value === "boolean" ? (value ? "yes" : "no") : String(value);

/** Whether an argument matches a selector's key. @type {(value: string | number | boolean, key: string) => boolean} */
export const selects = (value, key) =>
  shown(value) === key || (typeof value === "number" && PLURALS.select(value) === key);
