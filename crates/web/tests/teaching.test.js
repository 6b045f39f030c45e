// A first lesson on a phone, which teaches each word before it asks for it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  enter,
  fits,
  keepList,
  open,
  press,
  reload,
  SMALL_PHONE,
  says,
  settled,
  unguarded,
  visit,
} from "./harness.js";

const WORDS = {
  "🐱 cat": "el gato",
  dog: "el perro",
  house: "la casa",
  cow: "la vaca",
  sun: "el sol",
};

async function lessonOn(t, list, flags = "") {
  const page = await open(t, "", SMALL_PHONE);
  await keepList(page, "Mine", list);
  await visit(page, `#study?list=kept:Mine${flags}`);
  return page;
}

async function tap(page, target) {
  await unguarded(page);
  await target.tap();
  await settled(page);
}

test("five words are met, chosen and built by taps alone, and then recalled", async (t) => {
  const lines = Object.entries(WORDS).map(([clue, word]) => `${word} = ${clue}`);
  const page = await lessonOn(t, `# lang: es\n${lines.join("\n")}`);
  assert.equal(await page.locator(".emoji").innerText(), "🐱");
  let before = 0;
  for (const side of ["meet", "choose", "build", "recall"]) {
    // A lesson that was left goes on where it stopped.
    if (side === "build") await reload(page);
    await accessible(page);
    for (const word of Object.values(WORDS)) {
      assert.equal(await page.locator(".flashcard").getAttribute("data-side"), side);
      await fits(page);
      const done = await page
        .locator(".progress-track i")
        .first()
        .evaluate((bar) => Number(bar.style.getPropertyValue("--size")));
      assert.ok(done >= before);
      before = done;
      if (side === "meet") await tap(page, page.getByRole("button", { name: "Got it" }));
      if (side === "choose") await tap(page, page.locator(".choices button", { hasText: word }));
      if (side === "recall") await enter(page, word);
      for (const letter of side === "build" ? word.slice(3) : "")
        await tap(page, page.locator(".loose :enabled", { hasText: letter }).first());
    }
  }
  await says(page, /5 of 5 right.*tomorrow/s);
});

test("no double tap or double Enter costs a word of a spelling test", async (t) => {
  const page = await lessonOn(t, "rhythm\nyacht\nqueue", "&test&ask=spell");
  await enter(page, "");
  await page.keyboard.type("rh");
  await page.getByRole("button", { name: "Pass" }).dblclick();
  await settled(page);
  await says(page, /Word 2 of 3/);
  await tap(page, page.locator(".answers button"));
  assert.equal(await page.getByRole("textbox").inputValue(), "");
  await page.keyboard.type("x");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await settled(page);
  await says(page, /Word 3 of 3.*Look closely/s);
});

test("one tap on a list's card studies one of its units", async (t) => {
  const page = await lessonOn(
    t,
    "Pets:\nel gato = cat\n\nRooms:\nla casa = house\nla mesa = table",
  );
  await press(page, "Got it");
  await visit(page, "#lists");
  await press(page, /^Rooms/);
  await says(page, /Word 1 of 2.*la casa/s);
});
