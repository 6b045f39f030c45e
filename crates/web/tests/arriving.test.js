// The file as it arrives: its sizes, playing before the end of it, and a hosted copy's versions.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  enter,
  keys,
  open,
  press,
  REPLY,
  reload,
  SITE,
  says,
  serve,
  settled,
  visit,
} from "./harness.js";

const PAGE = readFileSync(join(SITE, "index.html"));
/** The other languages are the first thing that no game in English waits for. */
const FIRST_PART = PAGE.indexOf('<script type="text/plain" id="locale-');

test("the page is one file of at most 2 MB, and its first part at most 450 KB", () => {
  assert.ok(PAGE.length <= 2_000_000, `${PAGE.length} bytes`);
  assert.ok(FIRST_PART > 0 && FIRST_PART <= 450_000, `${FIRST_PART} bytes`);
});

/** A host that sends the first part, and the rest when it is told to. */
async function slowHost(t) {
  const waiting = [];
  const { site } = await serve(t, (name, bytes, response) => {
    if (name !== "index.html") return response.destroy();
    waiting.push(response);
    return response.write(bytes.subarray(0, FIRST_PART));
  });
  const end = (rest) => {
    for (const response of waiting) response.end(rest);
  };
  return { site, end, faults: /fetching the script|ERR_EMPTY_RESPONSE|manifest/i };
}

test("the four games and today's puzzles are played before the rest has come", async (t) => {
  const { end, ...host } = await slowHost(t);
  const page = await open(t, "", host);
  await says(page, /Letter Guess.*Number Guess.*Level Guess.*Hangman/s);
  for (const daily of ["", "?daily"]) {
    for (const game of ["letter-guess", "hangman"]) {
      await visit(page, `#${game}${daily}`);
      await keys(page, "e");
      await says(page, /You picked e|Lives: \d/, REPLY);
    }
    for (const game of ["number-guess", "level-guess"]) {
      await visit(page, `#${game}${daily}`);
      await enter(page, "7");
      await says(page, /Not my number|Too |Congratulations/, REPLY);
    }
  }
  await visit(page, "#");

  await page.evaluate("location.hash = '#study?pack=spanish-500&ask=recall'");
  await page.locator(".arriving").waitFor();
  end(PAGE.subarray(FIRST_PART));
  await page.getByRole("heading", { name: "Study" }).waitFor();
  await settled(page);
  await says(page, /Word 1 of/);
});

test("a new device that opens at hangman plays it from the first part", async (t) => {
  const { end, ...host } = await slowHost(t);
  const page = await open(t, "#hangman", host);
  await keys(page, "e");
  await says(page, /Lives: \d/, REPLY);
  end(PAGE.subarray(FIRST_PART));
  await page.waitForLoadState("load");
});

test("a file that is cut short says so, and its games play on", async (t) => {
  const { end, ...host } = await slowHost(t);
  const page = await open(t, "", host);
  end("");
  await visit(page, "#lists");
  await says(page, /did not arrive/, "#notices");
  await visit(page, "#letter-guess?secret=a");
  await keys(page, "a");
  await says(page, /You picked a/, REPLY);
  await press(page, "Coach");
  await says(page, /did not arrive/, "#notices");
  await press(page, "Yes");
  await says(page, /Round 2/);
});

test("a hosted copy can be installed, and works once its host is gone", async (t) => {
  const { site, stop } = await serve(t);
  const page = await open(t, "", { site });
  await page.evaluate(() => navigator.serviceWorker.ready);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  stop();
  await page.reload();
  await settled(page);
  await visit(page, "#letter-guess?secret=a");
  await keys(page, "a");
  await says(page, /Congratulations/, REPLY);
});

test("the next start of a hosted copy has its new version, and the round in progress", async (t) => {
  let version = "";
  const { site } = await serve(t, (name, bytes, response) => {
    const text = () => bytes.toString();
    if (name === "offline.js" && version)
      return response.end(text().replace(/VERSION = ".*"/, `VERSION = "${version}"`));
    if (name === "index.html")
      return response.end(text().replace("<body", `<body id="v${version}"`));
    return response.end(bytes);
  });
  const page = await open(t, "", { site });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await press(page, "Hangman");
  await keys(page, "zq");
  const board = await page.locator(".stage").innerText();
  version = "2";
  await reload(page);
  assert.equal(await page.locator("body").getAttribute("id"), "v2");
  assert.equal(await page.locator(".stage").innerText(), board);
});
