// Every answer in lexicon's answers.json gets its verdict on the page too.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, press, ROOT, settled, visit } from "./harness.js";

/** @typedef {"right" | "nearly" | "wrong" | "not_right"} Verdict */
/** @typedef {{ word: string, lang: string, args?: string[] } & Partial<Record<Verdict, string[]>>} Case */

/** @type {Case[]} */
const CASES = JSON.parse(readFileSync(join(ROOT, "crates/lexicon/tests/answers.json"), "utf8"));
/** @type {[Verdict, RegExp][]} */
const VERDICTS = [
  ["right", /1 of 1 right/],
  ["nearly", /Nearly: /],
  ["wrong", /The word was /],
  ["not_right", /Nearly: |The word was /],
];

/**
 * Runs in the page, which is much quicker: opens an address, submits each line, and gives what is shown.
 * @param {string[]} steps
 */
async function answer([address, ...lines]) {
  async function idle() {
    do await new Promise((done) => setTimeout(done));
    while (Reflect.get(window, "heard") !== location.hash || Reflect.get(window, "unanswered") > 0);
  }
  location.hash = address;
  await idle();
  for (const value of lines) {
    const field = /** @type {HTMLInputElement} */ (document.activeElement);
    Object.assign(field, { value }).form?.requestSubmit();
    await idle();
  }
  return document.querySelector("main")?.textContent ?? "";
}

/** Keeps a case's word as a list, and gives the addresses of its lesson and its homework. @type {(page: Page, each: Case, name: string) => Promise<string[]>} */
async function prepare(page, { word, lang, args = [] }, name) {
  await visit(page, "#list");
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.locator("textarea").fill(`# lang: ${lang}\nword\tclue\n${word}\tzzz\n`);
  if (args[0] === "--commas") {
    await page.getByText("More ways to read it").click();
    await page.getByLabel("Words with commas").selectOption(args[1]);
  }
  await settled(page);
  await press(page, "Keep this list");
  await visit(page, `#set-homework?list=kept:${name}`);
  await press(page, "Practise");
  const isStrict = args[0] === "--strict";
  if (isStrict) await press(page, "Strict");
  await press(page, "Make the homework");
  const lesson = `#study?list=kept:${name}&ask=recall&no-save${isStrict ? "&strict" : ""}`;
  return [lesson, new URL(page.url()).hash.replace("send-", "")];
}

test("every answer gets its verdict in a lesson and in a homework", async (t) => {
  const page = await open(t);
  const faults = [];
  let pupils = 0;
  for (const [number, each] of CASES.entries()) {
    const [lesson, homework] = await prepare(page, each, `List${number}`);
    for (const [verdict, sign] of VERDICTS) {
      // Only a word's first answer is marked, so each has a lesson and a pupil of its own.
      for (const typed of each[verdict] ?? []) {
        const inLesson = await page.evaluate(answer, [lesson, typed]);
        const inHomework = await page.evaluate(answer, [homework, `Pupil ${++pupils}`, typed]);
        const wrongly = [inLesson, inHomework].filter((said) => !sign.test(said));
        faults.push(...wrongly.map((said) => `${typed} for ${each.word} is ${verdict}: ${said}`));
      }
    }
  }
  assert.ok(pupils > CASES.length);
  assert.deepEqual(faults, []);
});
