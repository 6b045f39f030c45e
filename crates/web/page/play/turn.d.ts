// What src/turn.rs sends, and what a board gives.

import type { IconName } from "../kit/icons.js";

/** Stretches of text, each with its tone. */
export type Line = [tone: string, text: string][];

export type Outcome = "fresh" | "begun" | "won" | "lost" | "skipped";

/** The state of play. Each kind has further facts of its own, which its board knows. */
export interface View {
  kind: string;
  sentences: Line[];
  outcome?: Outcome;
}

/** A result to share, which gives nothing away. */
export interface Card {
  title: string;
  date: string;
  /** Each round, in symbols and in words. */
  rows: { grid: string; words: string }[];
  streak: string;
  /** All of it, for a clipboard. */
  text: string;
}

export interface Prompt {
  label: string;
  typing: "line" | "key" | "unseen" | "yes-no" | "watching" | "pause";
  /** The usual answers, to be offered as buttons. */
  answers: string[];
}

export interface Question {
  heading: string;
  view: View;
  prompt: Prompt;
  /** The commands that are of use now, without their slash. */
  commands: string[];
}

/** All that came of one input. */
export interface Turn {
  player: string;
  said: Line[];
  /** What only a screen reader is told, since the board shows it. */
  narrated: Line[];
  cue: "hit" | "miss" | "refusal" | "win" | "loss" | null;
  /** Empty while sound is off. */
  tune: [hertz: number, milliseconds: number][];
  warnings: string[];
  speech: [text: string, lang: string] | null;
  pages: [heading: string, view: View][];
  /** The last view of a round that has just ended. */
  finished: View | null;
  /** A daily puzzle's result. */
  shared: Card | null;
  /** Nothing, once the game is over. */
  question: Question | null;
}

/** Buttons, by the command that each sends. */
export type Commands = Record<string, [label: string, icon: IconName]>;

/** What a board wants of the controls under it. */
export interface ControlOptions {
  /** A key plays at once. */
  instant?: boolean;
  /** The board's keys are enough, so a phone need not bring up its own. */
  hasKeys?: boolean;
  /** Buttons for the board's own commands, or other words for the usual ones. */
  commands?: Commands;
  /** The label of the field's button. */
  submit?: string;
  /** The label of the button that ends a pause. */
  proceed?: string;
}

export interface Board {
  stage: HTMLElement;
  /** Shown under the field while a move is awaited. */
  keys?: HTMLElement;
  /** Gives its `ControlOptions`, if it has one. */
  draw(view: unknown, turn: Turn): unknown;
}

export type BoardMaker = (send: (line: string) => void, field: HTMLInputElement) => Board;
