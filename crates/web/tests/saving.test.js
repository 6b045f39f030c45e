// Nothing is lost: reloads, tabs, and the file that moves between devices.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  accessible,
  enter,
  keys,
  launcher,
  newTab,
  open,
  press,
  reload,
  says,
  scratch,
  settled,
  visit,
} from "./harness.js";

/** A range of one is won by its first guess, and is not practice. */
const SURE_WIN = "#number-guess?max=1";

/** @type {(page: Page, rounds: number, wins: number) => Promise<void>} */
async function counts(page, rounds, wins) {
  await visit(page, "#stats");
  await says(page, new RegExp(`Rounds\\s+${rounds}\\s+Wins\\s+${wins} `));
}

test("two tabs keep each other's rounds, and both outlast a reload", async (t) => {
  const page = await open(t, SURE_WIN);
  const tab = await newTab(page, SURE_WIN);
  for (let round = 0; round < 3; round++) await Promise.all([enter(page, "1"), enter(tab, "1")]);
  await counts(tab, 6, 6);
  await reload(page);
  await counts(page, 6, 6);
  await accessible(page);
});

test("a round that is left after a guess is one loss, however it is left", async (t) => {
  const page = await open(t, "#level-guess?evil");
  await enter(page, "1", "2");
  await reload(page);
  await reload(page);
  await enter(page, "3");
  await visit(page, "#stats");
  await says(page, /Evil wins\s+0 of 1/);
});

test("a round that is open in another tab is lost only once that tab is closed", async (t) => {
  const page = await open(t, SURE_WIN);
  await enter(page, "1");
  const tab = await newTab(page, "#hangman");
  await keys(tab, "z");
  const rounds = async () => {
    await visit(page, "#");
    await visit(page, "#stats");
    return Number(await page.locator("tbody td").nth(1).innerText());
  };
  assert.equal(await rounds(), 1);
  await tab.close();
  await page.waitForFunction(async () => {
    // The browser learns of it a moment later.
    while ((await navigator.locks.query()).held?.length !== 1)
      await new Promise(requestAnimationFrame);
    return true;
  });
  assert.equal(await rounds(), 2);
});

test("a long history is joined up without the loss of a round", async (t) => {
  const page = await open(t, SURE_WIN);
  await page.locator("form").evaluate((/** @type {HTMLFormElement} */ form) => {
    for (let round = 0; round < 420; round++) {
      Object.assign(form.elements[0], { value: "1" });
      form.requestSubmit();
    }
  });
  await page.getByText("Round 421").first().waitFor({ timeout: 0 });
  await reload(page);
  await reload(page);
  await counts(page, 420, 420);
});

test("each player has their own figures", async (t) => {
  const page = await open(t, `${SURE_WIN}&player=Ben`);
  await enter(page, "1");
  await visit(page, "#settings");
  await page.getByLabel("Who is playing?").fill("Zoë");
  await press(page, "Save");
  await accessible(page);
  await visit(page, SURE_WIN);
  await says(page, /Zoë/, ".status");
  await enter(page, "1", "1");
  await counts(page, 2, 2);
  await says(page, /Zoë\s+2\s+2.*Ben\s+1\s+1/s, "table");
});

test("a warning from outside a game is shown once", async (t) => {
  const inWorker = `queueMicrotask(() => {
    const forget = wasm_bindgen.forget_files;
    wasm_bindgen.forget_files = () => {
      forget();
      wasm_bindgen.load_file("settings.json", new TextEncoder().encode("{ damaged"));
    };
  });`;
  const page = await open(t, "", { inWorker });
  await says(page, /settings\.json/, ".notice");
  await press(page, "Close this message");
  for (const address of ["#stats", "#hangman"]) {
    await visit(page, address);
    assert.equal(await page.locator(".notice").count(), 0);
  }
});

test("the first thing that is saved asks for storage that lasts", async (t) => {
  function before() {
    const persist = async () => Reflect.set(window, "hasAsked", true);
    Object.assign(navigator.storage ?? {}, { persist });
  }
  const page = await open(t, "#letter-guess?secret=a", { before });
  assert.equal(await page.evaluate("window.hasAsked"), undefined);
  await keys(page, "a");
  assert.equal(await page.evaluate("window.hasAsked"), true);
});

test("one file moves between the page and the terminal, merges, and is refused if damaged", async (t) => {
  const [page, home, folder] = [await open(t, SURE_WIN), scratch(t), scratch(t)];
  await enter(page, "1", "1");
  await visit(page, "#settings");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  await download.saveAs(join(folder, "page"));
  launcher(home, ["number-guess", "--max=1"], { input: "1\n" });
  launcher(home, ["import", join(folder, "page")]);
  assert.equal(JSON.parse(launcher(home, ["stats", "--json"]))["number-guess"].played, 3);

  const whole = launcher(home, ["export"]);
  for (const [text, rounds] of /** @type {const} */ ([
    [whole.slice(0, -40), 2],
    [whole, 3],
    [whole, 3],
  ])) {
    writeFileSync(join(folder, "terminal"), text);
    await visit(page, "#settings");
    await page.locator("[type=file]").setInputFiles(join(folder, "terminal"));
    await page.locator(".notice, .problem:not(:empty)").waitFor();
    await settled(page);
    await counts(page, rounds, rounds);
  }
});

test("a wrong name or file is refused beside its field, and the page goes on", async (t) => {
  const page = await open(t, "#settings");
  const name = page.getByLabel("Who is playing?");
  for (const typed of ["", "x".repeat(500)]) {
    await name.fill(typed);
    await press(page, "Save");
    await says(page, /name/, "form .problem");
    assert.equal(await name.getAttribute("aria-invalid"), "true");
  }
  const file = { name: "cat.png", mimeType: "image/png", buffer: Buffer.from([137, 80, 78]) };
  await page.locator("[type=file]").setInputFiles(file);
  await page.locator("section > .problem", { hasText: "not a Guesswork export" }).waitFor();
  await accessible(page);
  await name.fill("Zoë");
  await press(page, "Save");
  await says(page, /^$/, "form .problem");
  await says(page, /Playing as Zoë/, ".notice");
});

test("Settings says how long this browser keeps what is saved", async (t) => {
  await says(await open(t, "#settings"), /when the device is short of room/);
  const before = () =>
    void Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  await says(await open(t, "#settings", { before }), /seven days.*home screen.*separate/s);
});
