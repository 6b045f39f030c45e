// The page in other languages. No test here can read a label, so each finds its way by what is there.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  accessible,
  enter,
  keys,
  launcher,
  open,
  press,
  reload,
  SITE,
  SMALL_PHONE,
  says,
  scratch,
  settled,
  unguarded,
  visit,
} from "./harness.js";

const PSEUDO = pathToFileURL(join(SITE, "../pseudo.html")).href;
/** Names, formats, and the examples that stand in empty fields. */
const ALLOWED =
  /^(Guesswork|Enter|English|Español|Français|Deutsch|Português|Polski|Word|Excel|Anki|PDF|CSV|Safari|iOS|Chromebook|windows|https|school|example|guesswork|none|all|tab|dash|gato|perro|casa|went|gone|quick|fast|cat|dog|house)$/;

/** The Latin words that are seen or read out, and the controls that are cut off or off the screen. */
function survey() {
  const labelled = [
    ...document.querySelectorAll("#app [aria-label], #app [placeholder], #app option"),
  ];
  const labels = labelled.map(
    (it) => `${it.ariaLabel ?? ""} ${it.placeholder ?? ""} ${it.label ?? ""}`,
  );
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  const text = [document.title, document.getElementById("app").innerText, ...labels].join(" ");
  const isCut = (it) => {
    const { left, right, width } = it.getBoundingClientRect();
    return (
      width > 1 &&
      (left < -1 ||
        right > innerWidth + 1 ||
        (it.scrollWidth > it.clientWidth + 2 && it.clientWidth > 0))
    );
  };
  const controls = [...document.querySelectorAll(".button, .chip, h2, .games li, .reply, .card")];
  const cut = controls
    .filter((it) => it.checkVisibility() && !it.closest(".table") && isCut(it))
    .map((it) => it.textContent.slice(0, 60));
  if (document.documentElement.scrollWidth > 320) cut.push("the page");
  return {
    words: text.replace(/\S*GW[\w-]+|\/[a-z]+/g, "").match(/\p{sc=Latin}{3,}/gu) ?? [],
    cut,
  };
}

async function tap(page, selector) {
  await unguarded(page);
  await page.locator(selector).first().click();
  await settled(page);
}

/** Goes from home through each game, a lesson and a homework, and gives what it met that is wrong. */
async function journey(t, setting, [word, clue, name, title]) {
  const page = await open(t, "", { ...SMALL_PHONE, ...setting });
  const faults = new Set();
  async function look() {
    const { words, cut } = await page.evaluate(survey);
    const where = page.url().split("#")[1]?.slice(0, 20);
    for (const it of words) if (!ALLOWED.test(it)) faults.add(`English in ${where}: ${it}`);
    for (const it of cut) faults.add(`cut in ${where}: ${it}`);
  }
  async function dialog(opener) {
    await tap(page, opener);
    await look();
    await page.keyboard.press("Escape");
    await settled(page);
  }
  await look();
  await dialog(".games li:last-child .round");
  for (const [game, guess] of [
    ["letter-guess?liar", "m"],
    ["number-guess?secret=2", "1"],
    ["level-guess?secret=2", "1"],
    ["hangman", word[0]],
    ["hangman?daily", word[0]],
  ]) {
    await visit(page, `#${game}`);
    await look();
    await dialog("button:has([data-icon=help])");
    await (/\d/.test(guess) ? enter(page, guess) : keys(page, guess));
    await look();
    await enter(page, "/new");
    await look();
  }
  await visit(page, "#study");
  await look();
  await visit(page, "#study?pack=first-words&new=2");
  await look();
  for (const answer of ["", "", "1", "/know", clue]) {
    await (answer === "1" ? keys(page, answer) : enter(page, answer));
    await look();
  }
  const home = scratch(t);
  writeFileSync(
    join(home, "list"),
    `${word} = ${clue}
`,
  );
  const flags = [`--words=${join(home, "list")}`, "--page=a.example", `--title=${title}`];
  const link = launcher(home, ["homework", ...flags]).trim();
  await visit(page, link.slice(link.indexOf("#")));
  await look();
  await enter(page, name, word);
  await page.locator(".banner").getByText("1").first().waitFor();
  await look();
  for (const screen of "stats settings challenge list homework homework-guide set-homework paper results".split(
    " ",
  )) {
    await visit(page, `#${screen}`);
    await look();
  }
  assert.deepEqual([...faults], []);
  return page;
}

const CYRILLIC = ["кіт", "муркоче", "Оля", "Тварини"];

test("with the browser set to Ukrainian no English is met", async (t) => {
  await journey(t, { locale: "uk-UA" }, CYRILLIC);
});

test("nor in Arabic, which mirrors the page but not the alphabet", async (t) => {
  const page = await journey(t, { locale: "ar-EG" }, ["قطة", "تموء", "سارة", "حيوانات"]);
  await visit(page, "#letter-guess");
  const x = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  assert.ok((await x(".bar > .round")) > 160);
  assert.ok((await x(".key:text-is('a')")) < (await x(".key:text-is('b')")));
  await accessible(page);
});

test("a pseudo-language finds no English in the code, and nothing too wide for 320 px", async (t) => {
  await journey(t, { locale: "uk", site: PSEUDO }, CYRILLIC);
});

test("the globe, the address and the browser choose the language, in that order", async (t) => {
  const page = await open(t, "", { locale: "pl" });
  await says(page, /Wisielec/);
  await tap(page, "button:has([data-icon=globe])");
  await unguarded(page);
  await Promise.all([
    page.waitForEvent("load"),
    page.getByRole("button", { name: "English" }).click(),
  ]);
  await reload(page);
  await press(page, "Hangman");
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => location.assign("#stats?locale=de")),
  ]);
  await visit(page, "#");
  await reload(page);
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  await says(await open(t, "", { locale: "ja" }), /Hangman/);
});

test("a language in the address changes no screen into another", async (t) => {
  const page = await open(t);
  for (const screen of ["#study", "#homework", "#results"]) {
    await visit(page, screen);
    const usual = await page.locator("#app").innerText();
    await visit(page, `${screen}?locale=en`);
    assert.equal(await page.locator("#app").innerText(), usual);
  }
});
