import { byId } from "./dom.js";

/** What index.html shows until the first screen takes its place. */
const waiting = byId("waiting");

/**
 * This page's own HTML, made to open at another address when it is given none.
 * @param {string} address such as `#homework?…`
 */
export async function copyOfPage(address) {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  page.querySelector("#app")?.replaceChildren(waiting.cloneNode(true));
  page.querySelector("#notices")?.replaceChildren();
  for (const added of page.querySelectorAll("[data-hosted]")) added.remove();
  page.dataset.address = address;
  return `<!doctype html>\n${page.outerHTML}`;
}
