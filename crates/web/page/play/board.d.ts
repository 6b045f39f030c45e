// What the play screen and a board give each other.

import type { Turn, View } from "../generated/api.js";
import type { IconName } from "../kit/icons.js";

/** Buttons, by the command that each sends. */
export type Commands = Record<string, [label: string, icon: IconName]>;

/** What a board wants of the controls under it. */
export interface ControlOptions {
  /** A key plays at once. */
  instant?: boolean;
  /** The board's keys are enough, so a phone need not bring up its own. */
  hasKeys?: boolean;
  /** Taps on the board are the answer, so a phone shows neither its keyboard nor an empty field. */
  byTaps?: boolean;
  /** Buttons for the board's own commands, or other words for the usual ones. */
  commands?: Commands;
  /** The label of the field. */
  label?: string;
  /** The label of the field's button. */
  submit?: string;
  /** The label of the button that ends a pause. */
  proceed?: string;
}

export interface Board {
  stage: HTMLElement;
  /** Shown under the field while a move is awaited. */
  keys?: HTMLElement;
  /** A board is only given views of its own kind. */
  draw(view: View, turn: Turn): ControlOptions;
}

export type BoardMaker = (send: (line: string) => void, field: HTMLInputElement) => Board;
