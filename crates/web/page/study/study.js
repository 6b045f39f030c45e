// `#study`: with settings a lesson, and without them the progress screen, from which lessons start.

/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { chooseOptions } from "../home/options.js";
import { valueIn } from "../kit/address.js";
import { set } from "../kit/dom.js";
import { rust } from "../kit/rust.js";
import { offerVoices } from "../kit/voices.js";
import { iconButton, linkButton } from "../kit/widgets.js";
import { play } from "../play/play.js";
import { LESSON_BOARDS } from "./card.js";
import { STUDY, studyProgress } from "./progress.js";

/** @type {Screen} */
export async function study(visit) {
  const { settings } = visit;
  if (settings.length === 0) return studyProgress(visit);
  // Finding voices can take a moment, which a drill need not wait for.
  const voices = offerVoices();
  if (valueIn(settings, "ask")?.toLowerCase() !== "recall") await voices;
  const screen = await play(visit, {
    title: STUDY.title,
    open: () => rust("Study", { settings }),
    boards: LESSON_BOARDS,
    back: "#study",
    actions: iconButton("options", t.page_study_options(), () => chooseOptions(STUDY, settings)),
    after: () => linkButton(t.page_study_see_progress(), "#study", { look: "primary" }),
  });
  return set(screen, { "data-hue": "plum" });
}
