/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { isOn, setting, valueIn } from "../kit/address.js";
import { set } from "../kit/dom.js";
import { rust } from "../kit/rust.js";
import { iconButton, linkButton } from "../kit/widgets.js";
import { bookmarkOf } from "../play/bookmark.js";
import { play } from "../play/play.js";
import { hueOf } from "./faces.js";
import { chooseOptions } from "./options.js";
import { afterDaily, puzzleAt } from "./today.js";

const PRIMARY = { look: "primary" };

/** A game, with the address's settings. @type {Screen} */
export async function game(visit) {
  const { name, settings } = visit;
  const info = await rust("FindGame", { name });
  const [isDaily, isChallenge] = [isOn(settings, "daily"), valueIn(settings, "challenge")];
  const puzzle = isDaily ? await puzzleAt(visit) : undefined;
  const options = iconButton("options", t.page_home_options(), () => chooseOptions(info, settings));
  function after() {
    if (isDaily) return afterDaily();
    if (isChallenge) return linkButton(t.challenge_play_more(info), `#${name}`, PRIMARY);
    return isOn(settings, "review") ? linkButton(t.page_home_study(), "#study", PRIMARY) : null;
  }
  const screen = await play(visit, {
    title: puzzle?.title ?? info.title,
    ...bookmarkOf(visit),
    isDaily,
    actions: !isDaily && !isChallenge && options,
    after,
  });
  return set(screen, { "data-hue": hueOf(name, settings) });
}

/** The round in a link that a friend has sent. @type {Screen} */
export async function challenge(visit) {
  const { name } = await rust("FindChallenge", { link: visit.name });
  return game({ ...visit, name, query: visit.name, settings: [setting("challenge", visit.name)] });
}
