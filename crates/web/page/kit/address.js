// Addresses: `#hangman?pack=animals&daily` names a screen and its flags.

/**
 * What a screen is given.
 * @typedef {object} Visit
 * @property {string} name what comes before the `?`
 * @property {string} query what comes after it, as it was written
 * @property {string[]} flags the query as a command line: `--pack=animals`, `--daily`
 * @property {AbortSignal} signal aborted when the player goes elsewhere
 */

/**
 * A screen makes its element, which the page then shows. If it throws a `Refusal`, the player gets
 * that message and the home screen.
 * @typedef {(visit: Visit) => Promise<HTMLElement>} Screen
 */

/** @param {string} address */
export function parseAddress(address) {
  const [name, ...rest] = address.replace(/^#/, "").split("?");
  const query = rest.join("?");
  const flag = (/** @type {string[]} */ [key, value]) => (value ? `--${key}=${value}` : `--${key}`);
  return { name, query, flags: [...new URLSearchParams(query)].map(flag) };
}

/** @type {(name: string, flags?: string[]) => string} */
export function addressOf(name, flags = []) {
  const pair = (/** @type {string} */ flag) =>
    flag.slice(2).split("=").map(encodeURIComponent).join("=").replaceAll("%2F", "/");
  return flags.length > 0 ? `#${name}?${flags.map(pair).join("&")}` : `#${name}`;
}

/** Goes to an address, or starts it afresh if the page is there already. @param {string} address */
export function go(address) {
  if (address === location.hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = address;
}
