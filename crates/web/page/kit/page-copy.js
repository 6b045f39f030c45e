import { t } from "../generated/messages.js";
import { Refusal } from "./rust.js";

/**
 * This page's own HTML, made to open at another address when it is given none.
 * @param {string} address such as `#homework?…`
 */
export async function copyOfPage(address) {
  if (!(await guesswork.isWhole)) throw new Refusal(t.page_request_not_arrived());
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  page.querySelector("#app")?.replaceChildren(guesswork.waiting.cloneNode(true));
  page.querySelector("#notices")?.replaceChildren();
  const added = "[data-added], body > :not(#app, #notices, script, style)";
  for (const element of page.querySelectorAll(added)) element.remove();
  page.removeAttribute("class");
  page.removeAttribute("dir");
  page.lang = "en";
  page.dataset.address = address;
  return `<!doctype html>\n${page.outerHTML}`;
}
