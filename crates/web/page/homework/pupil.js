// Doing homework: a name, the words, and the code to hand in. There is no menu on the way.

/** @import { Screen } from "../kit/address.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Receipt } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { go, setting } from "../kit/address.js";
import { div, drawing, h, muted, showScreen, userText } from "../kit/dom.js";
import { field, fieldRow, form, problemBox } from "../kit/forms.js";
import { withElements } from "../kit/language.js";
import { button, linkButton } from "../kit/parts.js";
import { refusalText, rust } from "../kit/rust.js";
import { isSaved } from "../kit/saving.js";
import { offerVoices } from "../kit/voices.js";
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
  const opened = await rust("OpenHomework", { link: visit.query }).catch(refusalText);
  if (typeof opened === "string") {
    return homeworkScreen(
      t.page_homework_title(),
      "#",
      h("p", { class: "problem", role: "alert" }, opened),
    );
  }
  const homework = opened;
  const { title, about, rules, packed } = homework;
  const isTrial = visit.name === "try-homework";
  const back = isTrial ? `#send-homework?${packed}` : "#";
  const root = h("div", { "data-hue": "teal" });
  const lesson = { settings: [setting("homework", packed)] };
  /** @param {string} pupil */
  const standing = (pupil) =>
    rust("PupilStanding", { pupil, is_trial: isTrial, request: { link: packed } });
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
    const { progress, goes } = await standing(pupil);
    if (visit.signal.aborted) return;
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
      open: () => rust("StartHomework", { pupil, is_trial: isTrial, request: lesson }),
      after: () => stopped(pupil).then(() => null),
    };
    showScreen(root, await play({ ...visit, signal: playing.signal }, game));
  }

  /** @param {string} pupil */
  async function stopped(pupil) {
    const { progress, goes } = await standing(pupil);
    if (!progress) return goes.length > 0 ? finished(pupil, goes) : welcome();
    const goOn = button(t.page_homework_go_on(), () => work(pupil), {
      look: "primary",
      "data-first": true,
    });
    show(
      title,
      banner(
        h("h2", {}, progress),
        h(
          "p",
          {},
          isSaved()
            ? withElements(t.page_homework_stopped, { pupil: userText(pupil) })
            : t.page_saving_not_saved(),
        ),
      ),
      div("row centred", goOn, button(t.page_homework_next_pupil(), welcome)),
      earlierGoes(goes),
    );
  }

  /** @type {(pupil: string, goes: Receipt[]) => void} */
  function finished(pupil, [latest, ...earlier]) {
    async function keepStudying() {
      await rust("ChangeSettings", { player: pupil });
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
  if (visit.signal.aborted) return root;
  if (isTrial) await rust("NewTrial", {});
  if (history.state?.pupil) await enter(history.state.pupil);
  else welcome();
  return root;
}
