// What the page's first part must do by itself: the home screen, the four games and today's puzzles.
// `cargo xtask web` runs this on a module that marks each function as it is called, and reads the marks.

/** @import { Question, Requests, Setting, Turn } from "../page/generated/api.js" */
import { readFileSync } from "node:fs";

const [glue, marked, marks] = process.argv.slice(2);
const DAYS = 40;
const DAY_MS = 24 * 60 * 60 * 1000;
const LETTERS = "eaiotrnslcupmdhgbyfvkwzxqj";
/** Slips and the commands that need no solver. */
const ASIDES = ["", "/help", "/hint", "!", "ee", "e", "0", "99999", "/solve no", "/nonsense"];

/** @type {Set<string>} */
const links = new Set();
/** @type {Map<string, Buffer>} */
const files = new Map();
const saved = {
  /** @type {(how: string, file: string, bytes: Uint8Array) => void} */
  change(how, file, bytes) {
    const before = (how === "append" && files.get(file)) || Buffer.of();
    if (how !== "stand by") files.set(file, Buffer.concat([before, bytes]));
  },
};
const module = new WebAssembly.Module(readFileSync(marked));
/** @type {WebAssembly.Memory[]} Each has the marks of one start. */
const memories = [];

function start() {
  const started = new Function("saved", `${readFileSync(glue)}; return wasm_bindgen;`)(saved);
  memories.push(started.initSync({ module }).memory);
  started.set_language("en", "");
  files.clear();
  return started;
}
let rust = start();

let now = Date.UTC(2027, 0, 1, 12);
let chance = 1;
/** The same tour every time gives the same page. @param {number} count */
function pick(count) {
  chance = (chance * 48271) % 2147483647;
  return chance % count;
}

/** @type {<Name extends keyof Requests>(name: Name, request: Requests[Name]["request"]) => Requests[Name]["answer"]} */
function ask(name, request) {
  now += 700;
  rust.set_moment(now, -60, BigInt(pick(2 ** 31)));
  rust.set_voices(["en"]);
  rust.set_page("https://example.org/");
  const { answer, refusal } = JSON.parse(rust.call(name, JSON.stringify(request), Buffer.of()));
  if (refusal) throw new Error(`${name} ${JSON.stringify(request)}: ${refusal}`);
  return answer;
}

function home() {
  rust.forget_files();
  for (const [name, bytes] of files) rust.load_file(name, bytes);
  ask("WordsDue", {});
  return { games: ask("ListGames", {}), today: ask("TodaysPuzzles", {}) };
}

/** A fair player's move: the commonest letter left, or the middle of the range. @type {(question: Question, move: number) => string} */
function fairMove({ prompt, view }, move) {
  if (prompt.typing === "yes-no") return pick(4) ? "y" : "n";
  if (prompt.typing === "pause" || prompt.typing === "optional") return "";
  if (!("bar" in view)) return LETTERS[move % LETTERS.length];
  const { low, high } = /** @type {{ low: string, high: string }} */ (view.bar);
  const middle = (/** @type {(end: string) => number} */ at) => (at(low) + at(high)) >> 1;
  if (/\d/.test(low)) return String(middle(Number));
  return String.fromCharCode(middle((end) => end.charCodeAt(0)));
}

/** @type {(game: string, settings: Setting[], moves: number) => void} */
function play(game, settings, moves) {
  ask("FindGame", { name: game });
  /** @type {Turn} */
  let turn = ask("Play", { game, settings });
  const slips = pick(3);
  for (let move = 0, fair = 0; turn.question && move < moves; move++) {
    const aside = pick(40) === 0 ? "/new" : ASIDES[pick(ASIDES.length)];
    const line = pick(6) < slips ? aside : fairMove(turn.question, fair++);
    turn = ask("Feed", { line });
    if (turn.finished) fair = 0;
    if (turn.finished && turn.last_round.includes("challenge")) {
      links.add(String(ask("Feed", { line: "/challenge" }).invitation?.link));
    }
    if (turn.bookmark && pick(30) === 0) {
      ask("Leave", { is_for_now: true });
      turn = ask("Play", { game, settings, bookmark: turn.bookmark });
    }
  }
  ask("Leave", { is_for_now: false });
}

// Any game may be the first thing that a device opens, and so the one that sets lazy values up.
for (const { name } of ask("ListGames", {})) {
  for (const settings of [[], [{ option: "daily", value: "" }]]) {
    rust = start();
    play(name, settings, 30);
  }
}
rust = start();
for (let day = 0; day < DAYS; day++) {
  const { games, today } = home();
  for (const [{ game, settings }] of today.puzzles) {
    // One is left, taken up again, and looked at once it is over.
    for (const moves of [2, 60, 1]) play(game, settings, moves);
    home();
  }
  for (const { name } of games) play(name, [], 60);
  const seed = { option: "seed", value: String(day) };
  play(games[day % games.length].name, [seed], 20);
  // A day off now and then ends a streak.
  now += DAY_MS * (pick(8) ? 1 : 3);
}
for (const link of [...links].slice(-40)) {
  play(ask("FindChallenge", { link }).name, [{ option: "challenge", value: link }], 40);
}
// A word of a chosen pack joins the schedule, which the home screen would then need.
for (const value of ["animals", "phrases"]) play("hangman", [{ option: "pack", value }], 200);
const all = memories.map(({ buffer }) => new Uint8Array(buffer, 0, Number(marks)));
process.stdout.write(all.reduce((one, other) => one.map((mark, at) => mark | other[at])));
