// Times the opening of a term of 200 pupils by 40 homeworks, against one a tenth of that size.

import { crc32, deflateRawSync } from "node:zlib";
import { open, reload, says, visit } from "../tests/harness.js";

const RUNS = Number(process.argv[2] ?? 5);
const WORDS = 20;

/** A result code, as docs/homework-reference.md describes it. @type {(pupil: number, week: number) => string} */
function code(pupil, week) {
  const words = Array.from({ length: WORDS }, (_, at) => `word${week}x${at}`);
  const misses = words.flatMap((word, at) =>
    (at + pupil) % 5 ? [] : [`${at}\t\t${word}s\tclue ${at}`],
  );
  const [id, tag] = [week + 1, pupil + 1].map((number) => number.toString(16));
  const heading = `Pupil ${pupil}\t1\t${2000 + week}0301T120000\t${id}\t${tag}`;
  const text = [heading, `Week ${week}\ten\t3`, words.join("\t"), ...misses].join("\n");
  const rest = Buffer.concat([deflateRawSync(text), Buffer.of(1)]);
  const head = Buffer.alloc(7);
  head.writeUInt32BE(crc32(rest));
  head.writeUIntBE(rest.length, 4, 3);
  const bits = [...head, ...rest].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  /** @param {string} five */
  const symbol = (five) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"[parseInt(five.padEnd(5, "0"), 2)];
  return `GW1-${bits.replace(/.{1,5}/g, symbol)}`;
}

/** From the address to the grid, with the longest that the page did not answer. @param {number} pupils */
async function opening(pupils, weeks = 40) {
  /** @type {(() => Promise<void>)[]} */
  const endings = [];
  const page = await open({ after: (ending) => endings.push(Object(ending)) }, "#results");
  const codes = Array.from({ length: pupils * weeks }, (_, at) =>
    code(at % pupils, Math.floor(at / pupils)),
  );
  const file = { name: "codes.txt", mimeType: "text/plain", buffer: Buffer.from(codes.join("\n")) };
  await page.locator("[type=file]").setInputFiles(file);
  await says(page, new RegExp(`Added ${codes.length} results`));
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await visit(page, "#homework");
    await reload(page);
    runs.push(await page.evaluate(timeTheGrid));
  }
  for (const ending of endings) await ending();
  return runs.toSorted((a, b) => a.whole - b.whole)[RUNS >> 1];
}

async function timeTheGrid() {
  const start = performance.now();
  let [frame, longest] = [start, 0];
  location.hash = "#results";
  // A grid grows from frame to frame, so the time runs until two frames have added no row.
  for (let [rows, still] = [0, 0]; still < 2; ) {
    await new Promise(requestAnimationFrame);
    [longest, frame] = [Math.max(longest, performance.now() - frame), performance.now()];
    const now = document.querySelectorAll(".marks tbody tr").length;
    [rows, still] = [now, now > 0 && now === rows ? still + 1 : 0];
  }
  return { whole: Math.round(frame - start), longest: Math.round(longest) };
}

const [small, large] = [await opening(20), await opening(200)];
console.log(
  `A term of 200 by 40 opens in ${large.whole} ms, ${(large.whole / small.whole).toFixed(1)}x one of`,
  `20 by 40; its longest frame takes ${large.longest} ms`,
);
