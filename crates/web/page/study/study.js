// `#study`: with flags a lesson, and without them the desk from which lessons start.

/** @import { Screen } from "../kit/address.js" */
import { chooseOptions } from "../home/options.js";
import { h, set } from "../kit/dom.js";
import { iconButton } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { offerVoices } from "../kit/speech.js";
import { play } from "../play/play.js";
import { LESSON_BOARDS } from "./card.js";
import { desk, STUDY } from "./desk.js";

/** @type {Screen} */
export async function study(visit) {
  const { flags } = visit;
  if (flags.length === 0) return desk(visit);
  // Finding voices can take a moment, which only a dictation has to wait for.
  const voices = offerVoices();
  if (flags.includes("--ask=spell")) await voices;
  const screen = await play(visit, {
    title: STUDY.title,
    open: () => rust("open", STUDY.name, flags),
    boards: LESSON_BOARDS,
    back: "#study",
    actions: iconButton("options", "More ways to study", () => chooseOptions(STUDY, flags)),
    after: () => h("a", { class: "button primary", href: "#study" }, "See your progress"),
  });
  return set(screen, { "data-hue": "plum" });
}
