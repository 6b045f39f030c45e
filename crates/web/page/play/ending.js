// What stands in place of the board and the controls once a game is over, and what is sent from it.

/** @import { Child } from "../kit/dom.js" */
/** @import { Invitation, ShareCard, Turn } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { restart } from "../kit/address.js";
import { div, drawing, h, muted } from "../kit/dom.js";
import { share } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { button, linkButton } from "../kit/widgets.js";
import { isKind } from "./lines.js";

/** @type {(turn: Turn, offers: Child, commands: HTMLElement[]) => [Child, HTMLElement]} */
export function ending({ shared }, offers, commands) {
  const again = button(t.page_play_again(), restart, { look: "primary", icon: "again" });
  const home = linkButton(t.page_home_go_home(), "#");
  const row = div("row centred", offers ?? again, home);
  row.firstElementChild?.setAttribute("data-first", "");
  const above = isKind(shared, "card") ? resultCard(shared) : drawing("art/mark.svg");
  return [above, div("stack", row, commands.length > 0 && div("commands", commands))];
}

/** A result with the button that sends it. @param {ShareCard} card */
export function resultCard({ name, date, words, grid, streak, text }) {
  return h(
    "section",
    { class: "card result stack" },
    h("div", {}, h("h2", {}, name), muted(date)),
    h("p", {}, words),
    h("p", { class: "grid", "aria-hidden": true }, grid),
    h("p", { class: "streak" }, icon("flame"), streak),
    button(t.page_play_share(), () => share(text), { icon: "share" }),
  );
}

/** @param {Invitation} invitation */
export const invite = ({ greeting, link }) => share(`${greeting}\n${link}`);
