/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { isOn } from "../kit/address.js";
import { set } from "../kit/dom.js";
import { iconButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { bookmarkOf } from "../play/bookmark.js";
import { play } from "../play/play.js";
import { hueOf } from "./faces.js";
import { chooseOptions } from "./options.js";
import { afterDaily, puzzleAt } from "./today.js";

/** A game, with the address's settings. @type {Screen} */
export async function game(visit) {
  const { name, settings } = visit;
  const info = await rust("FindGame", { name });
  const isDaily = isOn(settings, "daily");
  const puzzle = isDaily ? await puzzleAt(visit) : undefined;
  const screen = await play(visit, {
    title: puzzle?.title ?? info.title,
    isDaily,
    ...bookmarkOf(visit),
    actions:
      !isDaily && iconButton("options", t.page_home_options(), () => chooseOptions(info, settings)),
    after: isDaily ? afterDaily : undefined,
  });
  return set(screen, { "data-hue": hueOf(name, settings) });
}
