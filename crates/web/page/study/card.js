// The flashcard: a clue, a sound or a word to look at, and after a miss the correction.

/** @import { Flashcard, Stretch, Views } from "../generated/api.js" */
/** @import { BoardMaker, ControlOptions } from "../play/board.js" */
import { t } from "../generated/messages.js";
import { div, fill, h, muted, namedGroup, set, srOnly, userText } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { notice } from "../kit/notice.js";
import { latestSpeech } from "../kit/speech.js";
import { plainButton } from "../kit/widgets.js";
import { building, choosing, headword, meeting } from "./steps.js";

/** Beyond this many words, the track is one bar. */
const MOST_MARKS = 40;
/** A longer clue is set as a sentence, and a shorter one as a headword. */
const LONGEST_HEADWORD = 28;

/** The emoji that a clue starts with, and the rest of it. */
const PICTURE = /^((?:\p{ExtPict}|\p{RI}|\p{EMod}|[\d#*]\ufe0f?\u20e3|\ufe0f|\u200d)*)\s*(.*)$/su;

/** @type {BoardMaker} */
function flashcardBoard(send, field) {
  const stage = h("div", { class: "lesson", translate: "no" });
  const keys = h("div");
  const accents = namedGroup("accents", t.page_study_accents());
  let drawn = "";

  /** @param {string} letter */
  function key(letter) {
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      const text = event.shiftKey ? letter.toLocaleUpperCase(field.lang) : letter;
      field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field.focus();
    };
    return plainButton("button", onclick, letter);
  }

  /** A word that does not sound is shown and covered. @param {string} asked */
  async function showIfSilent(asked) {
    if ((await latestSpeech()) !== "no-voice" || drawn !== asked) return;
    notice(t.page_settings_voice_missing());
    send("/look");
  }

  /** @type {(card: Views["study"]) => ControlOptions} */
  function draw(card) {
    // A refusal leaves the card as it is, and drawing it again would repeat its animation.
    if (drawn !== JSON.stringify(card)) {
      drawn = JSON.stringify(card);
      if (card.side === "heard") showIfSilent(drawn);
      const [built, tiles] = card.side === "build" ? building(card, send) : [];
      const choices = card.side === "choose" && choosing(card, send);
      fill(stage, track(card), face(card, built, send));
      fill(set(accents, { lang: card.lang }), card.letters.map(key));
      fill(keys, tiles || choices || (card.side !== "meet" && accents));
    }
    field.lang = card.lang;
    const showMe = card.is_test ? t.page_study_pass() : t.page_study_show_me();
    return {
      proceed: card.side === "meet" ? t.page_study_got_it() : t.page_study_cover(),
      byTaps: card.side === "choose" || card.side === "build",
      instant: card.side === "choose",
      label: card.side === "choose" ? t.page_study_type_number() : undefined,
      commands: {
        know: [t.page_study_know(), "tick"],
        mute: [card.is_muted ? t.page_study_unmute() : t.page_study_mute(), "speaker"],
        new: [card.side === "answer" ? t.page_study_skip() : showMe, "next"],
        right: [t.page_study_was_right(), "tick"],
        typo: [t.page_study_typo(), "edit"],
        look: [t.page_study_show_words(), "file"],
        forget: [t.page_study_forget(), "bin"],
        ...(card.side === "answer" && { say: [t.page_study_hear(), "speaker"] }),
      },
    };
  }

  return { stage, keys, draw };
}

/** The heading says the same in words. @param {Flashcard} card */
function track({ marks, total, share_done: share }) {
  const done = share ?? marks.length / total;
  const mark = (/** @type {number} */ at) =>
    h("i", { "data-mark": at < marks.length && (marks[at] ?? "done") });
  const parts =
    total <= MOST_MARKS && share === null
      ? Array.from({ length: total }, (_, at) => mark(at))
      : [
          h("i", { "data-mark": "done", "--size": done * 100 }),
          h("i", { "--size": 100 - done * 100 }),
        ];
  return h("div", { class: "progress-track", "aria-hidden": true }, parts);
}

/** @type {(card: Flashcard, built: HTMLElement | undefined, send: (line: string) => void) => HTMLElement} */
function face(card, built, send) {
  const { side, lang, note, instruction } = card;
  const [, picture = "", clue] = card.clue.match(PICTURE) ?? [];
  const hear = (/** @type {string} */ classes) =>
    plainButton(classes, () => send("/say"), icon("speaker"), srOnly(t.page_study_hear_again()));
  function middle() {
    if (card.side === "meet") return meeting(card);
    if (card.side === "heard") return hear("hear");
    if (card.side === "covered") return div("cover");
    if (card.side === "answer" && card.comparison)
      return correction(card.comparison.stretches, lang);
    return "word" in card ? headword(card.word, lang) : built;
  }
  const canHear = card.has_voice && (side === "meet" || (card.side === "build" && card.is_heard));
  const isHeadword =
    ["recall", "choose", "build"].includes(side) && clue.length <= LONGEST_HEADWORD;
  return h(
    "div",
    { class: "card flashcard", "data-side": side },
    h("p", { class: "caption" }, card.is_new && h("b", {}, t.lesson_new()), userText(card.caption)),
    div(
      "middle",
      picture && h("p", { class: "emoji" }, picture),
      clue && h("p", { class: isHeadword ? "headword" : "prompt", dir: "auto" }, clue),
      middle(),
      canHear && hear("hear small"),
      note && h("p", { class: "tone-tip", dir: "auto" }, note),
      instruction && muted(instruction),
    ),
  );
}

/**
 * What was typed above the right word. Each stays one run of text, so that letters that join still do.
 * @type {(stretches: Stretch[], lang: string) => HTMLElement}
 */
function correction(stretches, lang) {
  /** @type {(part: "typed" | "answer", tag: "del" | "ins") => HTMLElement} */
  const row = (part, tag) => {
    const marked = (/** @type {Stretch} */ stretch) =>
      stretch.fit === "right" ? stretch[part] : h(tag, { "data-fit": stretch.fit }, stretch[part]);
    return h("dd", { class: part, lang, dir: "auto" }, stretches.map(marked));
  };
  return h(
    "dl",
    { class: "correction" },
    h("dt", {}, t.lesson_row_typed()),
    row("typed", "del"),
    h("dt", {}, t.lesson_row_answer()),
    row("answer", "ins"),
  );
}

/** The boards of a lesson, by the kind of view. */
export const LESSON_BOARDS = { study: flashcardBoard };
