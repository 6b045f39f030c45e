// A homework that is ready to go out: as a link, a QR code or a file.

/** @import { Screen } from "../kit/address.js" */
/** @import { Homework, Sending } from "./facts.js" */
import { byId, fill, foreign, h, pathPicture } from "../kit/dom.js";
import { copy, download } from "../kit/files.js";
import { field, labelled } from "../kit/forms.js";
import { icon } from "../kit/icons.js";
import { button, card } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { sheet } from "../kit/sheet.js";
import { homeworkScreen, smallPrint } from "./parts.js";

/** What index.html shows until the first screen takes its place. */
const waiting = byId("waiting");

/** Only what has gone out is kept, and not each draft. @param {string} address */
const keep = (address) => rust("keep_homework", address);

/** @type {Screen} */
export async function sendHomework({ query }) {
  /** @type {Homework} */
  const { title, about, packed } = await rust("open_homework", query);
  /** @type {Sending} */
  const sending = await rust("send_homework", packed, location.href.split("#")[0]);
  function save() {
    download(`${title}.html`, copyOfPage(sending.address), "text/html");
    return keep(sending.address);
  }
  const asFile = card(
    "As a file",
    h(
      "p",
      {},
      "One file holds Guesswork and the homework. It opens in a computer's browser, with no network.",
    ),
    h(
      "div",
      { class: "row" },
      button("Save the file", save, { icon: "save", look: sending.link ? "" : "primary" }),
    ),
  );
  return homeworkScreen(
    "Send it out",
    "#homework",
    h(
      "section",
      { class: "banner stack" },
      h("h2", {}, foreign(title)),
      h("p", {}, about),
      h(
        "div",
        { class: "row centred" },
        h(
          "a",
          { class: "button small", href: `#try-homework?${packed}` },
          icon("play"),
          "Try it as a pupil",
        ),
        h(
          "a",
          { class: "button small", href: `#set-homework?${packed}` },
          icon("edit"),
          "Change it",
        ),
      ),
    ),
    sending.link
      ? [card("As a link", asLink(title, sending)), asFile]
      : [asFile, elsewhere(title, packed)],
    h(
      "p",
      {},
      "Each pupil ends with a code to hand in. Paste those into ",
      h("a", { href: "#results" }, "Results"),
      ".",
    ),
    await smallPrint(),
  );
}

/** A page on a disk has no address that others could open, but the school may have a copy that does.
 * @type {(title: string, packed: string) => HTMLElement} */
function elsewhere(title, packed) {
  const ways = h("div", { class: "stack" });
  async function oninput() {
    /** @type {Sending} */
    const sending = await rust("send_homework", packed, address.value);
    fill(ways, sending.link && asLink(title, sending));
  }
  const address = field({ inputmode: "url", placeholder: "https://…", oninput });
  const why = "This page was opened from a disk, so a link to it would work for nobody else.";
  return card(
    "As a link",
    h("p", {}, why),
    labelled("If Guesswork is on a website too, its address", address),
    ways,
  );
}

/** @type {(title: string, sending: Sending) => (HTMLElement | null)[]} */
function asLink(title, { address, link, advice, qr, noQr }) {
  const shown = field({
    value: link,
    readonly: true,
    "aria-label": "The link",
    onfocus: () => shown.select(),
    oncopy: () => keep(address),
  });
  function project() {
    if (!qr) return;
    keep(address);
    const hint = h("p", { class: "muted" }, qr.advice ?? "Point a camera at it.");
    sheet(title, qrPicture(qr), hint).classList.add("projector");
  }
  return [
    shown,
    advice ? h("p", { class: "advice" }, advice) : null,
    h(
      "div",
      { class: "row" },
      button("Copy the link", () => Promise.all([copy(shown.value), keep(address)]), {
        look: "primary",
        icon: "share",
      }),
      qr && button("Show the QR code", project),
    ),
    noQr ? h("p", { class: "muted" }, noQr) : null,
  ];
}

/** @param {NonNullable<Sending["qr"]>} qr */
function qrPicture({ side, path }) {
  const label = { role: "img", "aria-label": "The link as a QR code" };
  return pathPicture(path, { class: "qr", viewBox: `0 0 ${side} ${side}`, ...label });
}

/**
 * This page's own HTML, made to open at another address when it is given none.
 * @param {string} address such as `#homework?…`
 */
function copyOfPage(address) {
  const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
  page.querySelector("#app")?.replaceChildren(waiting.cloneNode(true));
  page.querySelector("#notices")?.replaceChildren();
  for (const added of page.querySelectorAll("[data-hosted]")) added.remove();
  page.dataset.address = address;
  return `<!doctype html>\n${page.outerHTML}`;
}
