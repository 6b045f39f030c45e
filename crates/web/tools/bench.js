// Times the built page on a slow phone's line and processor, against a bare page in the same run.

/** @import { Browser, Page } from "playwright-core" */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { FILE, launch, serve } from "../tests/harness.js";

const RUNS = Number(process.argv[2] ?? 5);
const LATENCY_MS = 150;
/** 1.6 Mbit/s. */
const BYTES_A_MS = 200;
const SLOWDOWN = 4;
const POLLING = { polling: 100, timeout: 0 };

/** 200 KB that only answer a key. */
const BARE = Buffer.from(`<!doctype html><!--${randomBytes(150_000).toString("base64")}-->
<p class="reply" tabindex="0"></p><script>
const reply = document.querySelector("p");
onkeydown = ({ key }) => reply.append(key);
reply.focus();
</script>`);

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Notes when each key's reply is there. With `guesses`, presses one as soon as it can. @param {boolean} guesses */
function watch(guesses) {
  /** @type {{ pressed: number, answered: number }[]} */
  const keys = [];
  let pressed = 0;
  Object.assign(window, { keys });
  addEventListener("keydown", (event) => (pressed = event.timeStamp), { capture: true });
  function guess() {
    dispatchEvent(new KeyboardEvent("keydown", { key: "e" }));
    document.execCommand("insertText", false, "e");
  }
  if (guesses) addEventListener("focusin", () => setTimeout(guess), { once: true });
  new MutationObserver((changes) => {
    const isReply = changes.some(
      ({ target }) => target instanceof Element && target.matches(".reply"),
    );
    if (!isReply || !pressed) return;
    keys.push({ pressed, answered: performance.now() });
    pressed = 0;
  }).observe(document, { childList: true, subtree: true });
}

/** @type {(page: Page, count: number) => Promise<{ pressed: number, answered: number }[]>} */
async function answered(page, count) {
  await page.waitForFunction(
    (least) => Reflect.get(window, "keys")?.length >= least,
    count,
    POLLING,
  );
  return page.evaluate("keys");
}

/** @type {(browser: Browser, slowdown: number, guesses: boolean) => Promise<Page>} */
async function newPage(browser, rate, guesses) {
  const page = await browser.newPage();
  await page.addInitScript(watch, guesses);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  return page;
}

/** From the request to the first guess answered. @type {(page: Page, address: string) => Promise<number>} */
async function firstGuess(page, address) {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return (await answered(page, 1))[0].answered;
}

/** @type {(browser: Browser, site: string) => Promise<void>} */
async function starts(browser, site) {
  const addresses = { bare: "icon.svg?bare", "letter-guess": "#letter-guess", hangman: "#hangman" };
  /** @type {Record<string, number[]>} */
  const times = { bare: [], "letter-guess": [], hangman: [], "hangman, second visit": [] };
  for (let run = 0; run < RUNS; run++) {
    for (const [name, address] of Object.entries(addresses)) {
      const page = await newPage(browser, SLOWDOWN, true);
      times[name].push(await firstGuess(page, site + address));
      if (name === "hangman") {
        await page.evaluate(() => navigator.serviceWorker.ready);
        times["hangman, second visit"].push(await firstGuess(page, `${site}#hangman?lives=9`));
      }
      await page.close();
    }
  }
  for (const [name, all] of Object.entries(times)) {
    const ratio = (median(all) / median(times.bare)).toFixed(2);
    console.log(`${name}: first guess answered in ${Math.round(median(all))} ms, ${ratio}x bare`);
  }
}

/** @param {Browser} browser */
async function keys(browser) {
  const letters = [..."zqxjkvbpygfwmucldrhs"];
  const games = {
    "hangman?lives=26&secret=aeinot": letters,
    "number-guess?max=1000000&tries=99&hints": letters.map((_, at) => `${at + 1}\n`),
  };
  for (const rate of [1, SLOWDOWN]) {
    for (const [address, presses] of Object.entries(games)) {
      const page = await newPage(browser, rate, false);
      await page.goto(`${FILE}#${address}`);
      await page.locator(".reply").waitFor();
      for (const [at, typed] of presses.entries()) {
        await sleep(400);
        await page.keyboard.type(typed);
        await answered(page, at + 1);
      }
      const waits = (await answered(page, 1)).map((key) => key.answered - key.pressed);
      console.log(`${address}, slowed ${rate}x: key to reply ${median(waits).toFixed(1)} ms`);
      await page.close();
    }
  }
}

const { site, stop } = await serve({ after() {} }, async (_, file, response) => {
  const isBare = response.req.url?.endsWith("?bare");
  const [bytes, start] = [isBare ? BARE : file, performance.now() + LATENCY_MS];
  if (isBare) response.setHeader("Content-Type", "text/html");
  for (let sent = 0; sent < bytes.length && !response.destroyed; sent += 4000) {
    const end = Math.min(sent + 4000, bytes.length);
    await sleep(Math.max(0, start + end / BYTES_A_MS - performance.now()));
    response.write(bytes.subarray(sent, end));
  }
  response.end();
});
const browser = await launch();
try {
  await starts(browser, site);
  await keys(browser);
} finally {
  await browser.close();
  stop();
}
