// Remakes docs/page.png, and the icon of a hosted copy.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { enter, keys, launch, open, PHONE, ROOT } from "../tests/harness.js";

/** @type {(() => unknown)[]} */
const endings = [];
const run = { after: (/** @type {any} */ ending) => void endings.push(ending) };
const phone = {
  ...PHONE,
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  now: "2026-03-14T09:00:00Z",
};

const home = await open(run, "", phone);
const hangman = await open(
  run,
  "#hangman?pack=animals&secret=penguin&art=balloons&clue=always",
  phone,
);
await keys(hangman, "eanti");
const level = await open(run, "#level-guess?level=3&secret=618", { ...phone, colorScheme: "dark" });
await enter(level, "500", "750", "625");
const shots = [];
for (const page of [home, hangman, level]) shots.push((await page.screenshot()).toString("base64"));

const browser = await launch();
const canvas = await browser.newPage({ viewport: { width: 1290, height: 790 } });
const frame =
  "width: 390px; margin: 7px 12px; border: 8px solid #2d2219; border-radius: 36px; float: left";
const images = shots.map((shot) => `<img style="${frame}" src="data:image/png;base64,${shot}">`);
await canvas.setContent(`<body style="margin: 0">${images.join("")}`);
await canvas.screenshot({ path: join(ROOT, "docs/page.png"), omitBackground: true });

// A phone cuts an icon to its own shape, so the colour runs to the edges.
const hosted = join(ROOT, "crates/web/page/hosted");
await canvas.setViewportSize({ width: 512, height: 512 });
await canvas.setContent(
  `<body style="margin: 0; background: #f4b740">${readFileSync(join(hosted, "icon.svg"))}`,
);
await canvas.screenshot({ path: join(hosted, "icon.png") });

await browser.close();
for (const ending of endings) await ending();
