/** @import { Commands } from "./turn.js" */

/** The buttons of the usual commands, in their order. @type {Commands} */
export const COMMANDS = {
  hint: ["Hint", "hint"],
  solve: ["Solve", "edit"],
  undo: ["Undo", "undo"],
  why: ["Coach", "chart"],
  new: ["New", "again"],
};
