// The screens, by the name in an address. Any other name is a game's.

/** @import { Screen } from "./kit/address.js" */
import { t } from "./generated/messages.js";
import { challenge, game } from "./home/game.js";
import { home } from "./home/home.js";
import { Refusal } from "./kit/rust.js";

/** These arrive after the games can be played. @type {Record<string, () => Promise<Screen>>} */
const LATER = {
  challenge: async () => (await import("./home/challenge.js")).ownChallenge,
  homework: async () => (await import("./homework/menu.js")).homework,
  "homework-guide": async () => (await import("./homework/guide.js")).homeworkGuide,
  "set-homework": async () => (await import("./homework/set.js")).setHomework,
  "send-homework": async () => (await import("./homework/send.js")).sendHomework,
  "try-homework": async () => (await import("./homework/pupil.js")).pupilScreen,
  results: async () => (await import("./homework/results.js")).results,
  paper: async () => (await import("./homework/paper.js")).paper,
  list: async () => (await import("./lists/editor.js")).listEditor,
  lists: async () => (await import("./lists/lists.js")).lists,
  progress: async () => (await import("./study/progress.js")).studyProgress,
  settings: async () => (await import("./settings/settings.js")).settings,
  stats: async () => (await import("./stats/stats.js")).stats,
  study: async () => (await import("./study/study.js")).study,
};

/** @type {(name: string) => Screen} */
export function screenNamed(name) {
  if (!name) return home;
  // A link to a homework may have been cut short, or rewritten.
  const meant = "homework".startsWith(name) || /^(?!GWC).*GWH/.test(name) ? "homework" : name;
  if (meant.startsWith("GW")) return challenge;
  if (!Object.hasOwn(LATER, meant)) return game;
  return async (visit) => (await LATER[meant]().catch(refuse))(visit);
}

/** @returns {never} */
function refuse() {
  throw new Refusal(t.page_request_not_arrived());
}
