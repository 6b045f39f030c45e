// A homework that is ready to go out: as a link, a QR code or a file.

/** @import { Screen } from "../kit/address.js" */
/** @import { WaysToSend } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { disguiseAs, pageAddress } from "../kit/address.js";
import { showDialog } from "../kit/dialog.js";
import { div, fill, h, muted, userText } from "../kit/dom.js";
import { copy, download } from "../kit/files.js";
import { field, labelled } from "../kit/forms.js";
import { withElements } from "../kit/language.js";
import { copyOfPage } from "../kit/page-copy.js";
import { rust } from "../kit/rust.js";
import { button, card, smallLink } from "../kit/widgets.js";
import { advice, banner, homeworkScreen, qrPicture } from "./common.js";

/** Only what has gone out is kept, and not each draft. @param {string} address */
const keep = (address) => rust("KeepHomework", { link: address });

/** @type {Screen} */
export async function sendHomework(visit) {
  const { title, about, packed, caution } = await rust("OpenHomework", { link: visit.query });
  disguiseAs(`#homework?${packed}`, visit);
  const sending = await rust("SendHomework", { link: packed, page: pageAddress() });
  async function save() {
    download(`${title}.html`, await copyOfPage(sending.address), "text/html");
    return keep(sending.address);
  }
  const look = sending.link ? "" : "primary";
  const asFile = card(
    t.page_homework_as_file(),
    h("p", {}, t.page_homework_as_file_about()),
    div("row", button(t.page_homework_save_file(), save, { icon: "save", look })),
  );
  const results = h("a", { href: "#results" }, t.page_homework_results());
  return homeworkScreen(
    t.page_homework_send(),
    "#homework",
    banner(
      h("h2", {}, userText(title)),
      h("p", {}, about),
      div(
        "row centred",
        smallLink(t.page_homework_try_it(), `#try-homework?${packed}`, "play"),
        smallLink(t.page_homework_change(), `#set-homework?${packed}`, "edit"),
      ),
    ),
    caution && advice(caution),
    sending.link
      ? [card(t.page_homework_as_link(), asLink(title, sending)), asFile]
      : [asFile, askForAddress(title, packed)],
    h("p", {}, withElements(t.page_homework_next_step, { results })),
    muted(t.text_sentences({ first: t.homework_trust(), next: t.homework_privacy() })),
  );
}

/**
 * A page on a disk has no address that others could open, but the school may have a copy that does.
 * @type {(title: string, packed: string) => HTMLElement}
 */
function askForAddress(title, packed) {
  const ways = h("div", { class: "stack", role: "status" });
  async function oninput() {
    const sending = await rust("SendHomework", { link: packed, page: address.value });
    const wrong = address.value.trim() && muted(t.page_homework_not_an_address());
    fill(ways, sending.link ? asLink(title, sending) : wrong);
  }
  const address = field({
    inputmode: "url",
    placeholder: t.page_homework_address_example(),
    oninput,
  });
  return card(
    t.page_homework_as_link(),
    h("p", {}, t.page_homework_no_address()),
    labelled(t.page_homework_address(), address),
    ways,
  );
}

/** @type {(title: string, sending: WaysToSend) => (HTMLElement | string | null)[]} */
function asLink(title, { address, link, advice: caution, qr, noQr }) {
  const shown = field({
    value: link,
    readonly: true,
    "aria-label": t.page_homework_the_link(),
    onfocus: () => shown.select(),
    oncopy: () => keep(address),
  });
  function showQr() {
    if (!qr) return;
    keep(address);
    const hint = muted(qr.advice ?? t.page_homework_qr_advice());
    showDialog(title, qrPicture(qr), hint).classList.add("projector");
  }
  return [
    shown,
    caution && advice(caution),
    div(
      "row",
      button(t.page_homework_copy_link(), () => Promise.all([copy(shown.value), keep(address)]), {
        look: "primary",
        icon: "share",
      }),
      qr && button(t.page_homework_show_qr(), showQr),
    ),
    noQr && muted(noQr),
  ];
}
