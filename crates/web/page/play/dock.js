// The controls under a board: the field, answers as buttons, the board's keys, and the commands.

/** @import { IconName } from "../kit/icons.js" */
/** @import { Manner, Question } from "./turn.js" */
import { fill, h, set } from "../kit/dom.js";
import { button } from "../kit/parts.js";
import { makeEntry } from "./entry.js";

const WATCHING_MS = 1100;
/** Keys that follow a round's last letter this closely are the rest of a word that was being typed. */
const TYPING_ON_MS = 700;

/** @type {[string, [string, IconName]]} */
const QUIT = ["quit", ["Quit", "leave"]];

/** @param {(line: string) => void} send @param {AbortSignal} signal */
export function makeDock(send, signal) {
  const entry = makeEntry((line) => {
    send(line);
    if (state.solving) solve(false);
  });
  const answers = h("div", { class: "answers", "aria-live": "polite" });
  const keys = h("div", { class: "keys" });
  const commands = h("div", { class: "commands" });
  const element = h("div", { class: "dock" }, answers, entry.form, keys, commands);
  const state = { typing: "", solving: false, paused: false, timer: 0, lastLetter: -Infinity };
  let askAsUsual = () => {};

  /** @param {boolean} solving */
  function solve(solving) {
    state.solving = solving;
    keys.hidden = solving;
    if (solving) entry.ask({ label: "The whole word", submit: "Guess", command: "/solve " });
    else askAsUsual();
    // A phone looks at `inputmode` only when the focus arrives.
    entry.input.blur();
    entry.input.focus();
  }

  /** @param {[string, [string, IconName]]} command */
  function commandButton([name, [label, icon]]) {
    const run = () => {
      if (name === "solve") return solve(!state.solving);
      if (!entry.form.hidden) entry.input.focus();
      send(`/${name}`);
    };
    return button(label, run, { look: "quiet small", icon });
  }

  function watch() {
    clearTimeout(state.timer);
    if (state.typing !== "watching" || state.paused) return;
    state.timer = window.setTimeout(() => send(""), WATCHING_MS);
  }

  function pauseButton() {
    const label = () => (state.paused ? "Go on" : "Pause");
    const toggle = button(label(), () => {
      state.paused = !state.paused;
      fill(toggle, label());
      watch();
    });
    return [toggle];
  }

  /** @param {Question["prompt"]} prompt @param {Manner} manner */
  function buttonsFor({ label, typing, answers }, { proceed = "Continue" }) {
    if (typing === "watching") return pauseButton();
    if (typing === "pause") return [button(proceed, () => send(""), { look: "primary" })];
    const asked = h("p", { id: "asked" }, label);
    if (typing === "yes-no") {
      const yes = button("Yes", () => send("yes"), {
        look: "primary",
        "aria-describedby": "asked",
      });
      return [asked, yes, button("No", () => send("no"))];
    }
    if (answers.length === 0) return [];
    const offered = answers.map((answer) => button(answer, () => send(answer), { look: "answer" }));
    return [asked, h("div", { class: "row centred" }, offered)];
  }

  /** @type {(question: Question, boardKeys: HTMLElement | undefined, manner: Manner) => void} */
  function draw({ prompt, commands: useful }, boardKeys, manner) {
    const { label, typing } = prompt;
    const isTyped = ["line", "key", "unseen"].includes(typing);
    const instant = isTyped && (typing === "key" || manner.instant);
    const hasButtons = manner.hasKeys && prompt.answers.length > 0;
    const isNew = state.typing !== typing;
    state.typing = typing;
    state.solving &&= !isNew;
    askAsUsual = () =>
      entry.ask({
        label: instant ? "Type a letter" : hasButtons ? "Or type it" : label,
        submit: manner.submit ?? (instant ? "Guess" : "OK"),
        instant,
        secret: typing === "unseen",
        hasKeys: manner.hasKeys,
        optional: manner.hasKeys && (instant || hasButtons),
      });
    if (!state.solving) askAsUsual();
    set(element, { "data-typing": typing });
    entry.form.hidden = !isTyped;
    keys.hidden = state.solving;
    if (keys.firstChild !== (boardKeys ?? null)) fill(keys, boardKeys);
    keys.inert = !isTyped;
    renew(answers, [prompt, manner.proceed], () => buttonsFor(prompt, manner));
    const known = Object.entries(manner.commands ?? {});
    const offered = [...known.filter(([name]) => useful.includes(name)), QUIT];
    renew(commands, offered, () => offered.map(commandButton));

    const first = isTyped ? entry.input : answers.querySelector("button");
    set(entry.input, { "data-first": isTyped });
    first?.setAttribute("data-first", "");
    if (isNew || document.activeElement === document.body) first?.focus({ preventScroll: true });
    watch();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, timeStamp } = event;
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    if (isShortcut || !element.isConnected || document.querySelector("dialog")) return;
    const isLetter = /^(\S|Dead|Process)$/u.test(key);
    const isTypingOn = timeStamp - state.lastLetter < TYPING_ON_MS;
    if (isLetter) state.lastLetter = timeStamp;
    if (!entry.form.hidden) {
      if (isLetter) entry.input.focus();
      else if (key === "Escape" && state.solving && !event.isComposing) solve(false);
    } else if (key === "Enter" && isTypingOn) {
      event.preventDefault();
    } else if (state.typing === "yes-no" && (key === "y" || (key === "n" && !isTypingOn))) {
      event.preventDefault();
      send(key);
    }
  }

  addEventListener("keydown", onKey, { signal });
  // A tap on a key or a command leaves the focus in the field.
  element.onmousedown = (event) => {
    if (event.target !== entry.input && !entry.form.hidden) event.preventDefault();
  };
  return { element, field: entry.input, draw };
}

/**
 * Refills an element only if what it shows has changed, so that a button keeps the focus.
 * @type {(element: HTMLElement, facts: unknown, children: () => HTMLElement[]) => void}
 */
function renew(element, facts, children) {
  const drawn = JSON.stringify(facts);
  if (element.dataset.drawn !== drawn) fill(element, children()).dataset.drawn = drawn;
}
