// Addresses: `#hangman?pack=animals&daily` names a screen and its settings.

/** @import { ListId, Setting } from "../generated/api.js" */

/**
 * What a screen is given.
 * @typedef {object} Visit
 * @property {string} name what comes before the `?`
 * @property {string} query what comes after it, as it was written
 * @property {Setting[]} settings the query, taken apart
 * @property {boolean} [isFirst] the page was opened at it
 * @property {AbortSignal} signal aborted when the player goes elsewhere
 */

/**
 * A screen makes its element, which the page then shows. If it throws a `Refusal`, the player gets
 * that message and the home screen.
 * @typedef {(visit: Visit) => Promise<HTMLElement>} Screen
 */

/** A switch that is on has no value. @type {(option: string, value?: string) => Setting} */
export const setting = (option, value = "") => ({ option, value });

/** The language that an address names. It is the whole page's, so no screen is given it. */
export const LOCALE = /([?&])locale=([\w-]+)&?/;

/** @param {string} address */
export const withoutLocale = (address) =>
  LOCALE.test(address) ? address.replace(LOCALE, "$1").replace(/[?&]$/, "") : address;

/** @param {string} address */
export function parseAddress(address) {
  const [name, ...rest] = withoutLocale(address).replace(/^#/, "").split("?");
  const query = rest.join("?");
  return { name, query, settings: [...new URLSearchParams(query)].map((pair) => setting(...pair)) };
}

/** @type {(name: string, settings: Setting[]) => string} */
export function addressOf(name, settings) {
  const encoded = (/** @type {string} */ text) =>
    encodeURIComponent(text).replace(/%2F|%3A/g, decodeURIComponent);
  const pairs = settings.map(
    ({ option, value }) => encoded(option) + (value && `=${encoded(value)}`),
  );
  return pairs.length > 0 ? `#${name}?${pairs.join("&")}` : `#${name}`;
}

/** Of two values, the later holds. @type {(settings: Setting[], option: string) => string | undefined} */
export const valueIn = (settings, option) => settings.findLast((it) => it.option === option)?.value;

/** @type {(settings: Setting[], option: string) => boolean} */
export const isOn = (settings, option) =>
  /^(|y|yes|on|true|1)$/i.test(valueIn(settings, option) ?? "no");

/** Older addresses have a kept list's first name, which is now the key in its id. @param {Setting} given */
export const withListId = (given) =>
  ["words", "name"].includes(given.option)
    ? setting("list", `kept:${given.value.replace(/^lists\//, "")}`)
    : given;

/** @type {(settings: Setting[]) => ListId | undefined} */
export const listIn = (settings) => valueIn(settings.map(withListId), "list");

/** Shows the screen that is there afresh. */
export const restart = () => dispatchEvent(new HashChangeEvent("hashchange"));

/** Goes to an address, even if the page is there already. @param {string} address */
export function go(address) {
  if (address === location.hash) restart();
  else location.hash = address;
}

/** Where this copy of the page is. */
export const pageAddress = () => location.href.split("#")[0];

/**
 * Leaves the screen as it is, and puts another address in the browser's bar, for whoever copies it.
 * @type {(address: string, visit: Visit) => void}
 */
export function disguiseAs(address, { name, query, signal }) {
  if (!signal.aborted) history.replaceState({ shown: `#${name}?${query}` }, "", address);
}
