// The screens, by the name in an address. Any other name is a game's.

/** @import { Screen } from "./kit/address.js" */
import { game } from "./home/game.js";
import { home } from "./home/home.js";
import { homeworkGuide } from "./homework/guide.js";
import { homework } from "./homework/menu.js";
import { paper } from "./homework/paper.js";
import { pupilScreen } from "./homework/pupil.js";
import { results } from "./homework/results.js";
import { sendHomework } from "./homework/send.js";
import { setHomework } from "./homework/set.js";
import { listEditor } from "./lists/editor.js";
import { lists } from "./lists/lists.js";
import { settings } from "./settings/settings.js";
import { stats } from "./stats/stats.js";
import { studyProgress } from "./study/progress.js";
import { study } from "./study/study.js";

/** @type {Record<string, Screen>} */
const SCREENS = {
  "": home,
  homework,
  "homework-guide": homeworkGuide,
  "set-homework": setHomework,
  "send-homework": sendHomework,
  "try-homework": pupilScreen,
  results,
  paper,
  list: listEditor,
  lists,
  progress: studyProgress,
  settings,
  stats,
  study,
};

/** @param {string} name */
export function screenNamed(name) {
  if (Object.hasOwn(SCREENS, name)) return SCREENS[name];
  // A link to a homework may have been cut short.
  return "homework".startsWith(name) ? homework : game;
}
