// What stands in place of the board and the controls once a game is over.

/** @import { Child } from "../kit/dom.js" */
/** @import { ShareCard, ShareRow, Turn } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { go } from "../kit/address.js";
import { div, drawing, h, muted } from "../kit/dom.js";
import { share } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { button, linkButton } from "../kit/parts.js";
import { isKind } from "./lines.js";

/** @type {(turn: Turn, offers: Child) => [Child, HTMLElement]} */
export function ending({ shared }, offers) {
  const again = () =>
    button(t.page_play_again(), () => go(location.hash), { look: "primary", icon: "again" });
  const home = linkButton(t.page_home_go_home(), "#");
  const row = div("row centred", offers ?? again(), home);
  row.firstElementChild?.setAttribute("data-first", "");
  return [isKind(shared, "card") ? resultCard(shared) : drawing("art/mark.svg"), row];
}

/** A result with the button that sends it. @param {ShareCard} card */
export function resultCard({ title, date, rows, streak, text }) {
  /** @param {ShareRow} row */
  const row = ({ grid, words }) =>
    h("li", {}, h("p", {}, words), h("p", { class: "grid", "aria-hidden": true }, grid));
  return h(
    "section",
    { class: "card result stack" },
    h("div", {}, h("h2", {}, title), muted(date)),
    h("ul", { class: "stack" }, rows.map(row)),
    h("p", { class: "streak" }, icon("flame"), streak),
    button(t.page_play_share(), () => share(text), { icon: "share" }),
  );
}
