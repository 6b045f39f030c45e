// Work that is not finished: rounds, matches and drafts, through Back, a reload and a second tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  enter,
  keepList,
  keys,
  newTab,
  open,
  press,
  REPLY,
  reload,
  saved,
  says,
  settled,
  visit,
} from "./harness.js";

const outcomes = async (page) => {
  await visit(page, "#settings");
  const history = JSON.parse(await saved(page, "Export")).files["history.jsonl"] ?? [];
  return history.map((line) => JSON.parse(line).round.outcome);
};

test("any round survives a reload, and is saved once", async (t) => {
  const moves = {
    "#letter-guess?liar": (page) => keys(page, "m"),
    "#number-guess?max=900": (page) => enter(page, "7"),
    "#level-guess?evil": (page) => enter(page, "50"),
    "#hangman?pack=animals": (page) => keys(page, "e"),
  };
  for (const [address, move] of Object.entries(moves)) {
    const page = await open(t, address);
    await move(page);
    await page.keyboard.type("/new\n");
    await settled(page);
    await move(page);
    const before = await page.locator("main").innerText();
    await reload(page);
    await reload(page);
    assert.equal(await page.locator("main").innerText(), before, address);
    assert.deepEqual(await outcomes(page), ["lost", "lost"], address);
  }
});

test("a round that is won after a reload is no loss", async (t) => {
  const page = await open(t, "#letter-guess?secret=q");
  await keys(page, "m");
  await reload(page);
  await keys(page, "q");
  await says(page, /Congratulations/, REPLY);
  assert.deepEqual(await outcomes(page), ["won"]);
});

test("a match survives Back and a reload", async (t) => {
  const page = await open(t);
  await visit(page, "#hangman?two-player&opponent=Ben");
  await enter(page, "fern");
  await keys(page, "fz");
  const before = await page.locator("main").innerText();
  await page.goBack();
  await settled(page);
  await reload(page);
  await page.goForward();
  await settled(page);
  assert.equal(await page.locator("main").innerText(), before);
  await keys(page, "ern");
  assert.deepEqual(await outcomes(page), ["won"]);
});

test("a list that is being typed survives Back and a reload, until it is discarded", async (t) => {
  const page = await open(t);
  await visit(page, "#list");
  await page.getByLabel("Name", { exact: true }).fill("Pets");
  await page.locator("textarea").fill("el gato = cat");
  await page.goBack();
  await settled(page);
  await visit(page, "#list");
  await reload(page);
  assert.equal(await page.locator("textarea").inputValue(), "el gato = cat");
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Pets");
  await press(page, "Discard it");
  assert.equal(await page.locator("textarea").inputValue(), "");
});

test("a list that is edited in two tabs keeps both edits", async (t) => {
  const [page, base] = [await open(t), "el pero = dog\nel gato = cat\n"];
  await keepList(page, "Pets", base);
  await visit(page, "#list?list=kept:Pets");
  const other = await newTab(page, "#list?list=kept:Pets");
  await page.locator("textarea").fill(base.replace("pero", "perro"));
  await other.locator("textarea").fill(`${base}la vaca = cow`);
  for (const tab of [page, other]) {
    await settled(tab);
    await press(tab, "Keep this list");
  }
  await visit(page, "#settings");
  const kept = JSON.parse(await saved(page, "Export")).files["lists/Pets"].join(" ");
  assert.deepEqual(kept.match(/(el|la) \w+/g).sort(), ["el gato", "el perro", "la vaca"]);
});

test("an import of another player's records offers to switch to them", async (t) => {
  const hers = await open(t, "#letter-guess?player=Ada");
  await keys(hers, "a");
  await visit(hers, "#settings");
  const buffer = Buffer.from(await saved(hers, "Export"));
  const page = await open(t, "#settings");
  await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "", buffer });
  await page.getByText(/those of Ada/).waitFor();
  await press(page, "Play as Ada");
  assert.equal(await page.getByLabel("Who is playing?").inputValue(), "Ada");
});
