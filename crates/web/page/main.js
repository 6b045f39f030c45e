// Shows the screen that the address names.

import { t } from "./generated/messages.js";
import { parseAddress } from "./kit/address.js";
import { byId, h, showScreen } from "./kit/dom.js";
import { isOtherLanguageNamed } from "./kit/locale.js";
import { clearNotices, notice } from "./kit/notice.js";
import { Refusal } from "./kit/rust.js";
import { watchSaving } from "./kit/saving.js";
import { watchTouch } from "./kit/touch.js";
import { screenNamed } from "./routes.js";

/** A copy of the page may have been made to open at an address of its own. */
const opening = document.documentElement.dataset.address;
let visiting = new AbortController();

/** @type {string | undefined} */
let shown;
/** @returns {string} */
const wanted = () => history.state?.shown ?? location.hash;

async function show() {
  if (isOtherLanguageNamed()) return location.reload();
  visiting.abort();
  visiting = new AbortController();
  const isFirst = shown === undefined;
  shown = wanted();
  const visit = { ...parseAddress(shown), isFirst, signal: visiting.signal };
  clearNotices();
  let screen;
  try {
    screen = await screenNamed(visit.name)(visit);
  } catch (cause) {
    if (!(cause instanceof Refusal) || !visit.name) throw cause;
    if (visit.signal.aborted) return;
    history.replaceState(null, "", "#");
    await show();
    notice(cause.message);
    return;
  }
  if (visit.signal.aborted) return;
  const heading = screen.querySelector("h1")?.textContent ?? "";
  document.title = visit.name ? t.page_home_tab_title({ screen: heading }) : t.page_home_title();
  showScreen(byId("app"), screen);
}

/** Lets a hosted copy be installed, and work offline. */
function offerInstalling() {
  if (opening || !location.protocol.startsWith("http")) return;
  const links = { manifest: "manifest.json", "apple-touch-icon": "icon.png" };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(h("link", { rel, href, "data-added": true }));
  }
  // The one file may have been put on a host alone.
  navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

addEventListener(
  "unhandledrejection",
  (event) => {
    if (!(event.reason instanceof Refusal)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
    notice(event.reason.message);
  },
  { capture: true },
);
addEventListener("hashchange", show);
// Sending and trying a homework both show its pupils' address, so Back between them changes none.
addEventListener("popstate", () => {
  const isSameAddress = location.hash === `#homework?${parseAddress(shown ?? "").query}`;
  if (isSameAddress && wanted() !== shown) show();
});
byId("app").dataset.crashed = t.page_home_crashed();
watchSaving();
watchTouch();
if (opening && !location.hash) history.replaceState(null, "", opening);
// A mail filter may have turned a link's `#` into `%23`.
const [rewritten] = location.href.match(/GWH\d.*/) ?? [];
if (rewritten && !location.hash) history.replaceState(null, "", `#homework?${rewritten}`);
show().then(offerInstalling);
