// The main journeys in Safari's engine, in a window as narrow as a phone.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FILE, launcher, scratch, serve } from "./harness.js";
import { openWebKit } from "./webkit.js";

const FIELD = ".answer-field:not([hidden]) input";
const LIST = "# lang: es\nword\tclue\ngato\tcat\nperro\tdog\n";

test("in WebKit", async (t) => {
  const [{ site }, home] = [await serve(t), scratch(t)];
  const { ask, run, load, shows, press, type, textOf } = await openWebKit(t);
  await ask("/window/rect", { width: 420, height: 900 });
  const visit = (/** @type {string} */ address) => run("location.hash = arguments[0]", address);
  const list = join(home, "Animals.tsv");
  writeFileSync(list, LIST);

  async function isSound() {
    assert.doesNotMatch(await textOf("body"), /Not saved|has stopped/);
    assert.ok(await run("return document.documentElement.scrollWidth <= innerWidth"), "too wide");
  }

  await t.test("the four games are won, and a reload keeps the rounds", async () => {
    await load(site);
    await shows(/Hangman/);
    await isSound();
    for (const [address, title, typed] of [
      ["#letter-guess?secret=w", "Letter", "aw"],
      ["#level-guess?secret=42", "Level", "50\n42\n"],
      ["#hangman?secret=café", "Hangman", "zcafe"],
      ["#number-guess?max=1", "Number", "1\n"],
    ]) {
      await visit(address);
      await shows(new RegExp(`^${title}(?!.*Congratulations).*Quit`, "s"));
      await type(FIELD, typed);
      await shows(/Congratulations/);
      await isSound();
    }
    await load(`${site}#stats`);
    await shows(/\(100%\)/);
    // WebKit loses the `load` event of a script that has left the page, but only now and then.
    const scripts = `return document.querySelectorAll("script[src^='blob:']").length`;
    assert.equal(await run(scripts), 2, "the shell's script and that of the screens");
  });

  await t.test("a daily puzzle is taken up again at the same guess", async () => {
    await load(`${site}#hangman?daily`);
    await type(FIELD, "z");
    const key = ".key:is([data-state=hit], [data-state=miss])";
    await shows(/Quit/);
    const before = await textOf(key);
    await load(`${site}#hangman?daily`);
    assert.equal(await textOf(key), before);
  });

  await t.test("a file becomes a list, which is played and put on paper", async () => {
    await load(`${site}#list`);
    await type("[type=file]", list);
    await shows(/perro\s+dog/);
    await press("Keep this list");
    await shows(/Animals.*2 entries.*Play hangman/s);
    await load(`${site}#hangman?words=lists/Animals`);
    await shows(/\b(cat|dog)\b/);
    await visit("#paper?words=lists/Animals");
    await shows(/Print/);
    assert.match(
      await run("return document.querySelector('#paper > *').shadowRoot.textContent"),
      /dog/,
    );
    await isSound();
  });

  await t.test("a lesson marks an answer", async () => {
    await load(`${site}#study?words=lists/Animals&test`);
    const clue = await textOf(".flashcard .middle");
    await type(FIELD, clue.includes("cat") ? "gato\n" : "perro\n");
    await shows(/2 of 2/);
    await isSound();
  });

  await t.test("a homework is done, and the terminal reads its code", async () => {
    const flags = ["--words", list, `--page=${site}`, "--test"];
    const link = launcher(home, ["hangman", "homework", ...flags]).trim();
    await load(link);
    await type("input[data-first]", "Ada\n");
    for (const number of [1, 2]) {
      await shows(new RegExp(`${number} of 2`));
      const clue = await textOf(".flashcard .middle");
      await type(FIELD, clue.includes("cat") ? "gato\n" : "zorro\n");
    }
    const input = await textOf(".code");
    await isSound();
    assert.match(launcher(home, ["hangman", "report", "-"], { input }), /Ada.*1 of 2/s);
  });

  await t.test("an export is imported, and Settings says how long Safari keeps it", async () => {
    launcher(home, ["number-guess", "--max=1"], { input: "1\n" });
    writeFileSync(join(home, "export.json"), launcher(home, ["export"]));
    await load(`${site}#settings`);
    await shows(/seven days/);
    await type("[type=file]", join(home, "export.json"));
    await shows(/Imported/);
    await load(`${site}#stats`);
    await shows(/Number.*?Rounds\s+2\s/s);
  });

  await t.test("the file plays from a disk", async () => {
    await load(`${FILE}#number-guess?max=1`);
    await type(FIELD, "1\n");
    await shows(/Congratulations/);
  });
});
