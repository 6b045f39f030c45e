/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { set } from "../kit/dom.js";
import { iconButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { play } from "../play/play.js";
import { hueOf } from "./faces.js";
import { chooseOptions } from "./options.js";
import { afterDaily, puzzleAt } from "./today.js";

/** A game of the catalogue, with the address's flags. @type {Screen} */
export async function game(visit) {
  const { name, flags } = visit;
  const info = await rust("game", name);
  const isDaily = flags.includes("--daily");
  const puzzle = isDaily ? await puzzleAt(visit) : undefined;
  const screen = await play(visit, {
    title: puzzle?.title ?? info.title,
    isDaily,
    open: () => rust("open", name, flags),
    actions:
      !isDaily && iconButton("options", t.page_home_options(), () => chooseOptions(info, flags)),
    after: isDaily ? afterDaily : undefined,
  });
  return set(screen, { "data-hue": hueOf(name, flags) });
}
