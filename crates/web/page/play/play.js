// The screen on which any engine is played: it sends lines to Rust, and draws the turns that return.

/** @import { Visit } from "../kit/address.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Board, BoardMaker, Commands } from "./board.js" */
/** @import { Question, Turn } from "../generated/api.js" */
import { hangmanBoard } from "../boards/hangman.js";
import { rangeBoard } from "../boards/range.js";
import { textBoard } from "../boards/text.js";
import { t } from "../generated/messages.js";
import { confirmed } from "../kit/dialog.js";
import { animate, div, fill, h, set, userText } from "../kit/dom.js";
import { notice, warned } from "../kit/notice.js";
import { refusalText, rust } from "../kit/rust.js";
import { playTune } from "../kit/sound.js";
import { speak } from "../kit/speech.js";
import { bar, button, iconButton } from "../kit/widgets.js";
import { confetti } from "./confetti.js";
import { makeControls } from "./controls.js";
import { ending, invite } from "./ending.js";
import { shieldAll } from "./guard.js";
import { paragraphs } from "./lines.js";
import { showPage } from "./pages.js";

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {() => Promise<Turn>} open starts the engine
 * @property {(turn: Turn) => unknown} [note] hears of each turn
 * @property {string} [player] in place of the name that the engine has
 * @property {boolean} [isMatch] Back loses no round, and giving one up is asked about
 * @property {Record<string, BoardMaker>} [boards] for its own kinds of view
 * @property {boolean} [isDaily] there is no second go, so giving up is asked about
 * @property {string} [back] the address that the bar goes back to
 * @property {HTMLElement | false} [actions] for the bar
 * @property {(last: Turn) => Promise<Child> | Child} [after] what the end offers, in place of playing again
 */

/** The buttons of the usual commands, in their order. @type {Commands} */
const COMMANDS = {
  hint: [t.page_play_hint(), "hint"],
  solve: [t.page_play_solve(), "edit"],
  undo: [t.page_play_undo(), "undo"],
  why: [t.page_play_coach(), "chart"],
  challenge: [t.challenge_button(), "share"],
  learn: [t.page_play_learn(), "plus"],
  new: [t.page_play_new(), "again"],
};
/** @type {Commands} */
const DAILY_COMMANDS = { new: [t.page_play_give_up(), "flag"] };
const mayGiveUp = () =>
  confirmed(t.page_play_give_up_question(), t.page_play_give_up_detail(), t.page_play_give_up());
const mayForfeit = () =>
  confirmed(t.page_play_forfeit_question(), t.page_play_forfeit_detail(), t.page_play_give_up());

/** @param {Question | null} question */
const askedIn = (question) => JSON.stringify([question?.heading, question?.view, question?.prompt]);

/** @type {(visit: Visit, game: Game) => Promise<HTMLElement>} */
export async function play(visit, game) {
  const { title, open, note, isMatch = false, boards, isDaily, back, actions, after } = game;
  /** @type {Record<string, BoardMaker>} */
  const makers = { range: rangeBoard, hangman: hangmanBoard, ...boards };
  const status = h("p", { class: "status" });
  const stage = div("stage");
  const reply = h("div", { class: "reply", role: "status", "aria-live": "polite" });
  const controls = makeControls(send, visit.signal);
  const main = h("main", { translate: "no" }, status, stage, reply, controls.element);
  const help = iconButton("help", t.engine_help_heading(), () => send("/help"));
  const screen = div("play", bar(title, { back, actions: [help, actions] }), main);

  /** @type {{ kind: string, board: Board } | undefined} */
  let shown;
  /** @type {Question | null} */
  let question = null;
  let queue = Promise.resolve();

  /** Lines are played one at a time, in their order. @param {string} line */
  function send(line) {
    const [meantFor, left] = [question?.prompt.typing, controls.field.value];
    queue = queue.then(async () => {
      // What was typed ahead of a round's end is no answer to the question that follows it.
      if (visit.signal.aborted || !question || question.prompt.typing !== meantFor) return;
      try {
        if (await isConfirmed(line)) await feed(line, left);
      } catch (cause) {
        // The game goes on, even if this line needed a part of the page that never came.
        notice(refusalText(cause));
      }
    });
  }

  /** @param {string} line */
  function isConfirmed(line) {
    if (line !== "/new") return true;
    if (isDaily) return mayGiveUp();
    return isMatch && question?.commands.includes("new") ? mayForfeit() : true;
  }

  /** @param {string} line @param {string} left in the field when the line was sent */
  async function feed(line, left) {
    set(main, { "aria-busy": true });
    const turn = await rust("Feed", { line }).finally(() => set(main, { "aria-busy": false }));
    const isNew = line === "/new" || askedIn(turn.question) !== askedIn(question);
    // What stood in the field was for the old question, unless it is being typed ahead.
    if (isNew && controls.field.value === left) controls.field.value = "";
    await draw(turn);
  }

  /** @param {Turn} turn */
  async function draw(turn) {
    if (visit.signal.aborted) return;
    note?.(turn);
    question = turn.question;
    if (turn.finished) shieldAll();
    if (turn.tune.length > 0) playTune(turn.tune);
    if (turn.speech) speak(...turn.speech);
    for (const warning of turn.warnings) if (!warned.has(warning)) notice(warning);
    if (turn.invitation) invite(turn.invitation);
    if (!question) return end(turn);

    const { heading, view } = question;
    if (shown?.kind !== view.kind) {
      shown = { kind: view.kind, board: (makers[view.kind] ?? textBoard)(send, controls.field) };
      fill(stage, shown.board.stage);
    }
    fill(status, h("b", {}, heading), userText(game.player ?? turn.player));
    const wanted = shown.board.draw(view, turn);
    const commands = { ...COMMANDS, ...wanted.commands, ...(isDaily && DAILY_COMMANDS) };
    controls.draw(question, shown.board.keys, { ...wanted, commands });
    if (turn.pages.length === 0 || turn.said.length > 0) {
      const pictured = view.kind in makers ? view.sentences : [];
      const srOnly = div("sr-only", paragraphs([...turn.narrated, ...pictured]));
      fill(reply, paragraphs(turn.said), srOnly);
    }
    if (turn.cue === "refusal") animate(reply, "refused");
    if (turn.cue === "win") confetti(stage);
    // The help says that `/new` starts another round, which is untrue of a daily puzzle.
    const { new: _, ...others } = commands;
    for (const [name, page] of turn.pages) showPage(name, page, isDaily ? others : commands);
  }

  /** A command about the last round, once the game is over. @param {string} name */
  async function followUp(name) {
    const { pages, invitation, said } = await rust("Feed", { line: `/${name}` });
    for (const [heading, page] of pages) showPage(heading, page, {});
    if (invitation) invite(invitation);
    if (said.length > 0) fill(reply, paragraphs(said));
  }

  /** @param {Turn} turn */
  async function end(turn) {
    const useful = Object.entries(COMMANDS).filter(([name]) => turn.last_round.includes(name));
    const commands = useful.map(([name, [label, icon]]) =>
      button(label, () => followUp(name), { look: "quiet small", icon }),
    );
    const [above, below] = ending(turn, await after?.(turn), commands);
    for (const [name, page] of turn.pages) showPage(name, page, {});
    help.remove();
    status.remove();
    fill(stage, above);
    fill(reply, paragraphs(turn.said));
    controls.element.replaceWith(below);
    screen.classList.add("ended");
    /** @type {HTMLElement | null} */ (below.querySelector("[data-first]"))?.focus();
  }

  // Rust has one engine, and it may be the next screen's by now.
  if (visit.signal.aborted) return screen;
  visit.signal.addEventListener("abort", () => rust("Leave", { is_for_now: isMatch }));
  await draw(await open());
  return screen;
}
