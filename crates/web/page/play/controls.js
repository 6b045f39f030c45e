// The controls under a board: the field, answers as buttons, the board's keys, and the commands.

/** @import { Prompt, Question } from "../generated/api.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { ControlOptions } from "./board.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, refill, set } from "../kit/dom.js";
import { button } from "../kit/widgets.js";
import { makeAnswerField } from "./answer-field.js";

/** The time between moves while the computer plays by itself. */
const COMPUTER_MOVE_MS = 1100;
/** Keys that follow a round's last letter this closely are the rest of a word that was being typed. */
const STILL_TYPING_MS = 700;

/** @type {[string, [string, IconName]]} */
const QUIT = ["quit", [t.page_play_quit(), "leave"]];

/** @param {(line: string) => void} send @param {AbortSignal} signal */
export function makeControls(send, signal) {
  const field = makeAnswerField((line) => {
    send(line);
    if (state.solving) solve(false);
  });
  const answers = h("div", { class: "answers", "aria-live": "polite" });
  const keys = div("keys");
  const commands = div("commands");
  const element = div("controls", answers, field.form, keys, commands);
  const state = { typing: "", solving: false, paused: false, timer: 0, lastLetter: -Infinity };
  let askAsUsual = () => {};

  /** @param {boolean} solving */
  function solve(solving) {
    state.solving = solving;
    keys.hidden = solving;
    const [label, submit] = [t.page_play_whole_word(), t.page_play_guess()];
    if (solving) field.ask({ label, submit, command: "/solve " });
    else askAsUsual();
    field.input.focus();
  }

  /** @param {[string, [string, IconName]]} command */
  function commandButton([name, [label, icon]]) {
    const run = () => {
      if (name === "solve") return solve(!state.solving);
      if (!field.form.hidden) field.input.focus();
      send(`/${name}`);
    };
    return button(label, run, { look: "quiet small", icon });
  }

  function scheduleComputerMove() {
    clearTimeout(state.timer);
    if (state.typing !== "watching" || state.paused) return;
    state.timer = window.setTimeout(() => send(""), COMPUTER_MOVE_MS);
  }

  function pauseButton() {
    const label = () => (state.paused ? t.page_play_go_on() : t.page_play_pause());
    const toggle = button(label(), () => {
      state.paused = !state.paused;
      fill(toggle, label());
      scheduleComputerMove();
    });
    return [toggle];
  }

  /** @param {Prompt} prompt @param {ControlOptions} wanted */
  function buttonsFor({ label, typing, answers }, { proceed = t.page_play_continue() }) {
    if (typing === "watching") return pauseButton();
    if (typing === "pause" || typing === "acknowledge")
      return [button(proceed, () => send(""), { look: "primary" })];
    const asked = h("p", { id: "asked" }, label);
    if (typing === "yes-no") {
      const yes = button(t.page_play_yes(), () => send("yes"), {
        look: "primary",
        "aria-describedby": "asked",
      });
      return [asked, yes, button(t.page_play_no(), () => send("no"))];
    }
    if (answers.length === 0) return [];
    const offered = answers.map((answer) => button(answer, () => send(answer), { look: "answer" }));
    return [asked, div("row centred", offered)];
  }

  /** @type {(question: Question, boardKeys: HTMLElement | undefined, wanted: ControlOptions) => void} */
  function draw({ prompt, commands: useful }, boardKeys, wanted) {
    const { label, typing } = prompt;
    const isTyped = ["line", "optional", "key", "unseen"].includes(typing);
    const instant = isTyped && (typing === "key" || wanted.instant);
    const hasButtons = wanted.hasKeys && prompt.answers.length > 0;
    const isNew = state.typing !== typing;
    state.typing = typing;
    state.solving &&= !isNew;
    const typedLabel = hasButtons || wanted.byTaps ? t.page_play_or_type() : label;
    askAsUsual = () =>
      field.ask({
        label: wanted.label ?? (instant ? t.page_play_type_letter() : typedLabel),
        submit: wanted.submit ?? (instant ? t.page_play_guess() : t.page_play_ok()),
        instant,
        secret: typing === "unseen",
        hasKeys: wanted.hasKeys || wanted.byTaps,
        optional: wanted.byTaps || (wanted.hasKeys && (instant || hasButtons)),
      });
    if (!state.solving) askAsUsual();
    set(element, { "data-typing": typing });
    field.form.hidden = !isTyped;
    keys.hidden = state.solving;
    if (keys.firstChild !== (boardKeys ?? null)) fill(keys, boardKeys);
    keys.inert = !isTyped;
    refill(answers, [prompt, wanted.proceed], () => buttonsFor(prompt, wanted));
    const known = Object.entries(wanted.commands ?? {});
    const offered = [...known.filter(([name]) => useful.includes(name)), QUIT];
    refill(commands, offered, () => offered.map(commandButton));

    const first = isTyped ? field.input : answers.querySelector("button");
    set(field.input, { "data-first": isTyped });
    first?.setAttribute("data-first", "");
    if (isNew || document.activeElement === document.body) first?.focus({ preventScroll: true });
    scheduleComputerMove();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, timeStamp } = event;
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (isShortcut || !element.isConnected || document.querySelector("dialog")) return;
    const isLetter = /^(\S|Dead|Process)$/u.test(key);
    const isStillTyping = timeStamp - state.lastLetter < STILL_TYPING_MS;
    if (isLetter) state.lastLetter = timeStamp;
    if (!field.form.hidden) {
      if (isLetter) field.input.focus();
      else if (key === "Escape" && state.solving && !event.isComposing) solve(false);
    } else if (key === "Enter" && isStillTyping && state.typing !== "acknowledge") {
      event.preventDefault();
    } else if (state.typing === "yes-no" && (key === "y" || (key === "n" && !isStillTyping))) {
      event.preventDefault();
      send(key);
    }
  }

  addEventListener("keydown", onKey, { signal });
  // A tap on a key or a command leaves the focus in the field.
  element.onmousedown = (event) => {
    if (event.target !== field.input && !field.form.hidden) event.preventDefault();
  };
  return { element, field: field.input, draw };
}
