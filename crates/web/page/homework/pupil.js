// Doing homework: a name, the words, and the code to hand in. There is no menu on the way.

/** @import { Screen } from "../kit/address.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Homework, Receipt, Standing } from "./facts.js" */
import { t } from "../generated/messages.js";
import { go } from "../kit/address.js";
import { div, drawing, h, muted, showScreen, userText } from "../kit/dom.js";
import { field, fieldRow, form, problemBox } from "../kit/forms.js";
import { withElements } from "../kit/language.js";
import { button, linkButton } from "../kit/parts.js";
import { Refusal, rust } from "../kit/rust.js";
import { offerVoices } from "../kit/speech.js";
import { paragraphs } from "../play/lines.js";
import { play } from "../play/play.js";
import { LESSON_BOARDS } from "../study/card.js";
import { earlierGoes, handIn } from "./hand-in.js";
import { banner, homeworkScreen } from "./parts.js";

/** Opens a homework for a pupil whose name is known. @type {(pupil: string, packed: string) => void} */
export function resumeAs(pupil, packed) {
  history.pushState({ pupil }, "", `#homework?${packed}`);
  go(location.hash);
}

/** Under the name `try-homework` it is a teacher's trial, which is forgotten. @type {Screen} */
export async function pupilScreen(visit) {
  /** @type {Homework} */
  let homework;
  try {
    homework = await rust("open_homework", visit.query);
  } catch (cause) {
    if (!(cause instanceof Refusal)) throw cause;
    return homeworkScreen(
      t.page_homework_title(),
      "#",
      h("p", { class: "problem", role: "alert" }, cause.message),
    );
  }
  const { title, about, rules, packed } = homework;
  const isTrial = visit.name === "try-homework";
  const back = isTrial ? `#send-homework?${packed}` : "#";
  const root = h("div", { "data-hue": "teal" });
  let playing = new AbortController();
  visit.signal.addEventListener("abort", () => playing.abort());

  /** @type {(heading: string, ...content: Child[]) => void} */
  function show(heading, ...content) {
    playing.abort();
    showScreen(root, homeworkScreen(heading, back, ...content));
  }

  /** A reload keeps the name, and the link opened anew does not. @param {string} [pupil] */
  const remember = (pupil) => history.replaceState({ pupil }, "");

  function welcome() {
    remember();
    const typing = { autocapitalize: "words", enterkeyhint: "go" };
    const name = field({
      "data-first": true,
      placeholder: t.page_homework_name_example(),
      ...typing,
    });
    const problem = problemBox();
    const note = isTrial ? t.page_homework_trial_note() : t.page_homework_pupil_note();
    show(
      t.page_homework_title(),
      banner(drawing("art/mark.svg"), h("h2", {}, userText(title)), h("p", {}, about)),
      div(
        "card stack",
        h("div", {}, paragraphs(rules)),
        form(
          () => problem.attempt(() => enter(name.value.trim())),
          fieldRow(t.homework_name_prompt(), name, t.page_homework_start()),
          problem.element,
        ),
        muted(note),
      ),
    );
  }

  /** @param {string} pupil */
  async function enter(pupil) {
    /** @type {Standing} */
    const { progress, goes } = await rust("homework_standing", packed, pupil, isTrial);
    if (!isTrial) remember(pupil);
    if (goes.length > 0 && !progress) finished(pupil, goes);
    else await work(pupil);
  }

  /** @param {string} pupil */
  async function work(pupil) {
    if (visit.signal.aborted) return;
    playing.abort();
    playing = new AbortController();
    const game = {
      title,
      back,
      boards: LESSON_BOARDS,
      open: () => rust("do_homework", packed, pupil, isTrial),
      after: () => stopped(pupil).then(() => null),
    };
    showScreen(root, await play({ ...visit, signal: playing.signal }, game));
  }

  /** @param {string} pupil */
  async function stopped(pupil) {
    /** @type {Standing} */
    const { progress, goes } = await rust("homework_standing", packed, pupil, isTrial);
    if (!progress) return goes.length > 0 ? finished(pupil, goes) : welcome();
    const goOn = button(t.page_homework_go_on(), () => work(pupil), {
      look: "primary",
      "data-first": true,
    });
    show(
      title,
      banner(
        h("h2", {}, progress),
        h("p", {}, withElements(t.page_homework_stopped, { pupil: userText(pupil) })),
      ),
      div("row centred", goOn, button(t.page_homework_next_pupil(), welcome)),
      earlierGoes(goes),
    );
  }

  /** @type {(pupil: string, goes: Receipt[]) => void} */
  function finished(pupil, [latest, ...earlier]) {
    async function keepStudying() {
      await rust("set_player", pupil);
      go("#study");
    }
    const offers = isTrial
      ? linkButton(t.page_homework_end_trial(), back)
      : [
          button(t.page_homework_another_go(), () => work(pupil), { icon: "again" }),
          button(t.page_homework_study(), keepStudying),
          button(t.page_homework_next_pupil(), welcome, { icon: "person" }),
        ];
    show(title, handIn(latest, homework, pupil), div("row centred", offers), earlierGoes(earlier));
  }

  await offerVoices();
  if (isTrial) await rust("new_trial");
  if (history.state?.pupil) await enter(history.state.pupil);
  else welcome();
  return root;
}
