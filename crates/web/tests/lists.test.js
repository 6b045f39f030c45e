// A player's own lists.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  accessible,
  enter,
  keepList,
  launcher,
  open,
  PHONE,
  press,
  REPLY,
  ROOT,
  reload,
  saved,
  says,
  scratch,
  settled,
  visit,
} from "./harness.js";

const WEEKS =
  "# lang: es\nword\tclue\tunit\nel gato (m)\tcat\tWeek 1\nel niño / el chico\tboy\tWeek 2\nla casa\thouse\tWeek 2\n123\tnumber\tWeek 2\n";

/** @type {(page: Page, name: string, text: string) => Promise<void>} */
async function write(page, name, text) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.locator("textarea").fill(text);
  await settled(page);
}

/** @type {(page: Page, name: string, buffer: Buffer) => Promise<void>} */
async function choose(page, name, buffer) {
  await page.locator("[type=file]").setInputFiles({ name, buffer, mimeType: "text/plain" });
  await page.locator("form [role=status]:not(:empty), .preview table").waitFor();
}

/** @param {Page} page */
const shown = (page) =>
  page
    .locator(".preview tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent).filter(Boolean)),
    );

test("the preview shows what `hangman check` prints", async (t) => {
  const home = scratch(t);
  writeFileSync(join(home, "weeks.tsv"), WEEKS);
  const names = ["animals.kvtml", "deck.apkg", "science.xlsx", "hidden.ods"];
  const fixtures = names.map((name) => join(ROOT, "tests/fixtures/word-lists", name));
  for (const file of [join(home, "weeks.tsv"), ...fixtures]) {
    const page = await open(t, "#list");
    await page.locator("[type=file]").setInputFiles(file);
    await page.locator(".preview table").waitFor();
    /** @type {{ entries: Record<string, any>[] }} */
    const { entries } = JSON.parse(launcher(home, ["hangman", "check", "--json", file]));
    const cells = entries.map((e) =>
      [
        e.word,
        e.clue,
        e.forms?.join(", "),
        e.reading,
        e.note,
        e.also.join(" / "),
        e.section,
      ].filter(Boolean),
    );
    assert.deepEqual(await shown(page), cells, file);
  }
});

test("a list is kept, played by section, renamed, edited and deleted", async (t) => {
  const page = await open(t, "", PHONE);
  await press(page, "Word lists");
  await write(page, "Año 7", WEEKS);
  await says(page, /3 entries.*Week 2: 2 entries.*Skipped line 6/s, ".preview");
  await accessible(page);
  await press(page, "Keep this list");
  await reload(page);
  await says(page, /Año 7\s+3 entries · 2 sections · Spanish/);
  await accessible(page);

  await visit(page, "#");
  await press(page, "More ways to play Hangman");
  await press(page, "Año 7");
  await press(page, "Week 1 (1 word)");
  await press(page, "Play");
  await says(page, /Skipped 1 line of Año 7; its preview/, "#notices");
  await says(page, /cat/, ".clue");
  await enter(page, "/solve el gato");
  await says(page, /Congratulations/, REPLY);

  await visit(page, "#lists");
  await press(page, "Edit Año 7");
  await says(page, /el gato.*la casa/s, ".preview");
  await page.getByLabel("Name", { exact: true }).fill(" ");
  await press(page, "Keep this list");
  await says(page, /name/, "[role=alert]");
  await page.getByLabel("Name", { exact: true }).fill("Numbers");
  await press(page, "Keep this list");
  assert.deepEqual(await page.locator("h2").allInnerTexts(), ["Numbers"]);
  await press(page, "Delete Numbers");
  await accessible(page);
  await press(page, "Delete");
  await page.getByRole("heading", { name: "Add a list" }).waitFor();
});

test("where the terminal names a flag, the page asks with the columns in view", async (t) => {
  const page = await open(t, "#list");
  await write(
    page,
    "Cups",
    "die Tasse,cup,die Tassen\nder Hund,dog,die Hunde\ndas Haus,house,die Häuser",
  );
  await says(page, /Column 3.*die Tassen/s, "form .table");
  assert.doesNotMatch(await page.locator("form").innerText(), /--/);
  await accessible(page);
  for (const [question, answer] of [
    ["words", "Column 3"],
    ["clues", "Column 2"],
  ]) {
    await page.getByRole("group", { name: question }).getByLabel(answer).check();
  }
  await settled(page);
  assert.deepEqual((await shown(page))[0], ["die Tassen", "cup"]);
  await press(page, "Keep this list");
  await press(page, "Edit Cups");
  assert.deepEqual((await shown(page))[0], ["die Tassen", "cup"]);

  await page.locator("[type=file]").setInputFiles({
    name: "old.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("caf\xe9 = coffee\nth\xe9 = tea\n", "latin1"),
  });
  await press(page, "Western European");
  assert.deepEqual((await shown(page))[0], ["café", "coffee"]);
});

test("the preview leads to the choice for commas, and a kept list remembers it", async (t) => {
  const page = await open(t, "#list", PHONE);
  const commas = page.getByLabel("Words with commas");
  await write(page, "Verbs", "# lang: ja\n食[た]べる = eat\n飲[の]む = drink");
  assert.deepEqual((await shown(page))[0], ["食べる", "eat", "たべる"]);
  assert.equal(await page.getByRole("button", { name: "commas" }).count(), 0);

  await write(page, "Verbs", "go, went, gone = aller\nsee, saw, seen = voir");
  assert.deepEqual((await shown(page))[0], ["go, went, gone", "aller", "go, went, gone"]);
  await press(page, "Change how commas are read");
  await accessible(page);
  await commas.selectOption("synonyms");
  await settled(page);
  const synonyms = ["go, went, gone", "aller", "go / went / gone"];
  assert.deepEqual((await shown(page))[0], synonyms);
  await press(page, "Keep this list");
  await press(page, "Edit Verbs");
  assert.deepEqual((await shown(page))[0], synonyms);
});

test("a dropped file is read, and one that is no list is refused with its cause", async (t) => {
  const page = await open(t, "#list");
  await choose(page, "notes.pdf", Buffer.from("%PDF-1.7\0"));
  await says(page, /PDF/, "form .problem");
  assert.ok(await page.getByRole("button", { name: "Keep this list" }).isDisabled());
  const dataTransfer = await page.evaluateHandle(() => {
    const files = new DataTransfer();
    files.items.add(new File(["<b>bold</b> move = <i>x</i>\nfern = plant"], "dropped.txt"));
    return files;
  });
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await page.locator(".preview table").waitFor();
  assert.deepEqual((await shown(page))[1], ["fern", "plant"]);
  assert.equal(await page.locator(".preview td b, .preview td i").count(), 0);
});

test("a setting that cannot be used is refused beside the form", async (t) => {
  const page = await open(t, "#list", PHONE);
  await write(page, "Pets", "gato = cat");
  await page.getByLabel("Language of the words").fill("Elvish!");
  await settled(page);
  await says(page, /such as .*\bes\b/, "form .problem");
  assert.ok(await page.getByRole("button", { name: "Keep this list" }).isDisabled());
  await page.getByLabel("Language of the words").fill("Spanish");
  await settled(page);
  await press(page, "Keep this list");
  await says(page, /1 entry · Spanish/);
});

test("a file's name loses only its ending", async (t) => {
  const page = await open(t);
  for (const file of ["Unit 3.1.csv", "Unit 3.1"]) {
    await visit(page, "#");
    await visit(page, "#list");
    await choose(page, file, Buffer.from("gato,cat\nperro,dog\n"));
    assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Unit 3.1");
  }
});

for (const name of ["Unit 3.1", "Unit 2: Food", "Week 3/4"]) {
  test(`a list called ${name} is played, studied, set and exported so`, async (t) => {
    const [page, home] = [await open(t), scratch(t)];
    await keepList(page, name, WEEKS.replace("123", "la vaca"));
    const named = new RegExp(name.replace(".", "\\."));
    await press(page, "Play hangman");
    assert.equal(await page.locator(".category").textContent(), name);
    await visit(page, "#lists");
    await press(page, "Set as homework");
    await press(page, "Make the homework");
    await says(page, named, ".banner h2");
    await visit(page, "#lists");
    await press(page, "Study");
    await says(page, named, ".flashcard");
    await press(page, "I know it");
    await enter(page, "el gato", "/quit");
    await visit(page, "#settings");
    writeFileSync(join(home, "export"), await saved(page, "Export"));

    launcher(home, ["import", join(home, "export")]);
    const progress = launcher(home, ["hangman", "progress"]);
    assert.match(progress, named);
    assert.match(progress, /3 new.*Week 1.*Week 2/s);
  });
}

test("a renamed list keeps its progress, and the addresses that its first name made", async (t) => {
  const page = await open(t);
  await keepList(page, "Spanish", WEEKS);
  await visit(page, "#study?words=lists/Spanish");
  await press(page, "I know it");
  await enter(page, "el gato", "/quit");
  await visit(page, "#list?name=Spanish");
  await page.getByLabel("Name", { exact: true }).fill("Year 7");
  await press(page, "Keep this list");
  for (const address of ["#study", "#progress?words=lists/Spanish"]) {
    await visit(page, address);
    assert.deepEqual(await page.locator("h3").allInnerTexts(), ["Year 7"]);
    assert.equal(await page.locator(".offers").getByText("Year 7").count(), 0);
    await says(page, /\b2 new/, ".stage-legend");
  }
  for (const screen of ["set-homework", "paper"]) {
    await visit(page, `#${screen}?words=lists/Spanish`);
    await says(page, /3 of 3 chosen/);
  }
  await visit(page, "#hangman?words=lists/Spanish&section=Week 1");
  await says(page, /cat/, ".clue");
  await press(page, "More ways to play");
  await press(page, "Play");
  assert.equal(new URL(page.url()).hash, "#hangman?list=kept:Spanish&section=Week%201");
});
