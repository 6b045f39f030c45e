// Doing homework: a name, the words, and the code to hand in. There is no menu on the way.

/** @import { Screen } from "../kit/address.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Entrance, Receipt, Setting } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { disguiseAs, setting } from "../kit/address.js";
import { div, drawing, h, muted, showScreen, userText } from "../kit/dom.js";
import { withElements } from "../kit/language.js";
import { refusalText, rust } from "../kit/rust.js";
import { isSaved } from "../kit/saving.js";
import { offerVoices } from "../kit/voices.js";
import { button, linkButton } from "../kit/widgets.js";
import { paragraphs } from "../play/lines.js";
import { play } from "../play/play.js";
import { LESSON_BOARDS } from "../study/card.js";
import { advice, banner, homeworkScreen } from "./common.js";
import { entranceForm, keepOverReload, pupilAtHand } from "./entrance.js";
import { earlierGoes, handIn } from "./hand-in.js";

/** @type {(name: string) => Entrance} */
const teacher = (name) => ({ name, player: name, number: null });

/** Under the name `try-homework` it is a teacher's trial, which is forgotten. @type {Screen} */
export async function pupilScreen(visit) {
  const link = `${visit.name}?${visit.query}`;
  const opened = await rust("OpenHomework", { link }).catch(refusalText);
  if (typeof opened === "string") {
    const problem = h("p", { class: "problem", role: "alert" }, opened);
    return homeworkScreen(t.page_homework_title(), "#", problem);
  }
  const homework = opened;
  const { title, about, rules, packed } = homework;
  const isTrial = visit.name === "try-homework";
  const back = isTrial ? `#send-homework?${packed}` : "#";
  const root = h("div", { "data-hue": "teal" });
  /** @type {<Request>(pupil: Entrance, request: Request) => { pupil: string, is_trial: boolean, request: Request }} */
  const as = ({ player }, request) => ({ pupil: player, is_trial: isTrial, request });
  const standing = (/** @type {Entrance} */ pupil) =>
    rust("PupilStanding", as(pupil, { link: packed }));
  let present = pupilAtHand(visit.isFirst);
  let playing = new AbortController();
  visit.signal.addEventListener("abort", () => playing.abort());

  /** @type {(heading: string, ...content: Child[]) => void} */
  function show(heading, ...content) {
    playing.abort();
    showScreen(root, homeworkScreen(heading, back, ...content));
  }

  function welcome() {
    present = undefined;
    const purpose = { label: t.homework_name_prompt(), submit: t.page_homework_start(), link };
    const tryIt = () => enter(teacher(t.page_homework_trial_name()));
    const start = button(purpose.submit, tryIt, { look: "primary", "data-first": true });
    show(
      t.page_homework_title(),
      banner(drawing("art/mark.svg"), h("h2", {}, userText(title)), h("p", {}, about)),
      div(
        "card stack",
        h("div", {}, paragraphs(rules)),
        isTrial ? div("row", start) : entranceForm(purpose, enter),
        muted(isTrial ? t.page_homework_trial_note() : t.page_homework_pupil_note()),
      ),
    );
  }

  /** @param {Entrance} pupil */
  async function enter(pupil) {
    const { progress, goes } = await standing(pupil);
    present = pupil;
    if (goes.length > 0 && !progress) finished(pupil, goes);
    else await work(pupil);
  }

  /** With no settings, it is a lesson of their own words. @type {(pupil: Entrance, settings?: Setting[]) => Promise<void>} */
  async function work(pupil, settings = [setting("homework", packed)]) {
    if (visit.signal.aborted) return;
    playing.abort();
    playing = new AbortController();
    const { name, number } = pupil;
    const leave = () => button(t.page_home_go_back(), () => stopped(pupil), { look: "primary" });
    const game = {
      title,
      back,
      player: number ? t.page_homework_name_and_number({ name, number }) : name,
      boards: LESSON_BOARDS,
      open: () => rust("StartHomework", as(pupil, { settings })),
      after: settings.length === 0 ? leave : () => stopped(pupil).then(() => null),
    };
    showScreen(root, await play({ ...visit, signal: playing.signal }, game));
  }

  /** @param {Entrance} pupil */
  const numberNote = ({ number }) => number && advice(t.homework_your_number({ number }));
  const nextPupil = () => button(t.page_homework_next_pupil(), welcome, { icon: "person" });

  /** @param {Entrance} pupil */
  async function stopped(pupil) {
    const { progress, goes } = await standing(pupil);
    if (!progress) return goes.length > 0 ? finished(pupil, goes) : welcome();
    const goOn = button(t.page_homework_go_on(), () => work(pupil), {
      look: "primary",
      "data-first": true,
    });
    const saved = isSaved()
      ? withElements(t.page_homework_stopped, { pupil: userText(pupil.name) })
      : t.page_saving_not_saved();
    show(
      title,
      banner(h("h2", {}, progress), h("p", {}, saved)),
      numberNote(pupil),
      div("row centred", goOn, nextPupil()),
      earlierGoes(goes),
    );
  }

  /** @type {(pupil: Entrance, goes: Receipt[]) => void} */
  function finished(pupil, [latest, ...earlier]) {
    const offers = isTrial
      ? linkButton(t.page_homework_end_trial(), back)
      : [
          button(t.page_homework_another_go(), () => work(pupil), { icon: "again" }),
          button(t.page_homework_study(), () => work(pupil, [])),
          nextPupil(),
        ];
    const rest = [numberNote(pupil), div("row centred", offers), earlierGoes(earlier)];
    show(title, handIn(latest, homework, pupil.name), ...rest);
  }

  await offerVoices();
  if (visit.signal.aborted) return root;
  if (isTrial) {
    await rust("NewTrial", {});
    disguiseAs(`#homework?${packed}`, visit);
  } else keepOverReload(() => present, welcome, visit.signal);
  if (present) await enter(present);
  else welcome();
  return root;
}
