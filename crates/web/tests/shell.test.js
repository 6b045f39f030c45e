// The page as a whole: addresses, what it refuses, how it fails, and a hosted copy.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  accessible,
  keys,
  open,
  press,
  REPLY,
  reload,
  says,
  serve,
  settled,
  visit,
} from "./harness.js";

test("back, forward and reload follow the address", async (t) => {
  const page = await open(t);
  await accessible(page);
  await press(page, "Hangman");
  assert.equal(await page.title(), "Hangman · Guesswork");
  await page.goBack();
  await page.getByRole("heading", { name: "Guesswork" }).waitFor();
  await page.goForward();
  await page.getByRole("heading", { name: "Hangman", level: 1 }).waitFor();
  await reload(page);
  await says(page, /Lives: 7/, REPLY);
});

test("a bad address gets its cause and the home screen", async (t) => {
  const page = await open(t);
  const causes = {
    "#chess": /no game or page called "chess"/,
    "#constructor": /no game or page/,
    "#%": /no game or page/,
    "#hangman?pack=animls": /animls/,
    "#hangman?help": /does not know: “help”/,
    "#hangman?nonsense": /does not know: “nonsense”/,
    "#hangman?two-player&pack=animals": /do not go together/,
    "#hangman?lives=0": /“0” will not do for “lives”/,
    "#hangman?opponent=Ben": /opponent/,
    "#hangman?daily&pack=animals": /same for everyone/,
    "#hangman?player=%00": /name/,
    "#hangman?pack=animals&section=none": /no section/,
    "#letter-guess?daily&liar": /no daily puzzle with a liar/,
    "#study?flip": /list/,
    "#study?lang=fi": /no pack/,
    "#progress?nonsense": /does not know/,
    "#hangman?words=lists/none": /no such list/,
    "#letter-guess?secret=7": /secret/,
    "#level-guess?daily&seed=1": /daily/,
    "#list?name=none": /no list called none/,
  };
  for (const [address, cause] of Object.entries(causes)) {
    await visit(page, address);
    await says(page, cause, "#notices");
    assert.doesNotMatch(await page.locator("#notices").innerText(), /--|`|error|Usage/, address);
    await says(page, /Guesswork/, "h1");
  }
  await accessible(page);
});

test("a screen that is left before it is shown does not touch the game that follows", async (t) => {
  const page = await open(t);
  // Each of these asks Rust more than the game does before it would start.
  for (const left of ["#hangman?daily", "#lists"]) {
    await page.evaluate((first) => {
      for (const address of [first, "#letter-guess?secret=q"]) {
        history.replaceState(null, "", address);
        dispatchEvent(new HashChangeEvent("hashchange"));
      }
    }, left);
    await settled(page);
    await keys(page, "q");
    await says(page, /Congratulations/, REPLY);
    assert.ok(page.url().endsWith("#letter-guess?secret=q"));
  }
});

test("names, words and the address are only ever text", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(t, `#hangman?player=${markup}&secret=${markup}`);
  await says(page, /<img src=x/, ".status");
  await press(page, "New word");
  await says(page, /The word was <img/, REPLY);
  assert.equal(await page.locator("img").count(), 0);
  await visit(page, `#hangman?pack=${markup}`);
  await says(page, /<img/, "#notices");
});

test("the policy lets nothing be fetched, even from the page's own host", async (t) => {
  const { site } = await serve(t);
  const page = await open(t, "", { site, faults: /Content Security Policy/ });
  await assert.rejects(
    page.evaluate((address) => fetch(address), site),
    /Failed to fetch/,
  );
});

test("an old browser and a panic each get a sentence", async (t) => {
  const old = await open(t, "", {
    before: () => Reflect.deleteProperty(window, "WebAssembly"),
  });
  await says(old, /too old/);
  await accessible(old);

  const inWorker = `queueMicrotask(() => {
    const call = wasm_bindgen.call;
    wasm_bindgen.call = (name, ...rest) => {
      if (name === "Feed") throw new WebAssembly.RuntimeError("unreachable");
      return call(name, ...rest);
    };
  });`;
  const page = await open(t, "#hangman", { inWorker, faults: /unreachable/ });
  await keys(page, "e");
  await says(page, /has stopped.*reload/);
});

test("an error that is not the engine's stops nothing", async (t) => {
  const page = await open(t, "#letter-guess?secret=a", { faults: /an extension/ });
  await page.evaluate(() => {
    Promise.reject(new Error("an extension"));
    setTimeout(() => {
      throw new Error("an extension");
    });
  });
  await keys(page, "ba");
  await says(page, /Congratulations/, REPLY);
});
