// A class over a term: its register, its grid, and results that arrive without e-mail.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  accessible,
  enter,
  launcher,
  open,
  PHONE,
  press,
  reload,
  SMALL_PHONE,
  saved,
  says,
  scratch,
  serve,
  settled,
} from "./harness.js";

const WORDS = ["uno", "dos", "tres", "cuatro"];
const NAMES = [
  "Sam",
  "Sam",
  "=Zoë",
  ...Array.from(
    { length: 27 },
    (_, at) => `Pupil ${String.fromCharCode(65 + (at % 26))}${"x".repeat(1 + at / 26)}y`,
  ),
];
const ABSENT = NAMES.slice(-3);
/** How many words a pupil has right in a week. The two Sams differ in every week. */
const rightIn = (pupil, week) => (pupil + week) % 5;

function set(home, list, ...flags) {
  writeFileSync(join(home, "list.txt"), list);
  return launcher(home, [
    "hangman",
    "homework",
    "--words",
    join(home, "list.txt"),
    ...flags,
  ]).trim();
}

const gridOf = (page) =>
  page
    .locator(".term tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.firstChild.textContent).join()),
    );

async function paste(page, text) {
  await page.getByLabel(/Paste what/).fill(text);
  await page.getByRole("button", { name: "Add the results" }).dblclick();
  await settled(page);
}

/** The cells as LibreOffice reads them, each with its type. */
function inSpreadsheet(csv, folder) {
  writeFileSync(join(folder, "term.csv"), csv);
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "office"))}`;
  const flags = ["--headless", "--infilter=CSV:44,34,76", "--convert-to", "fods", "term.csv"];
  execFileSync("soffice", [profile, ...flags], { cwd: folder, stdio: "ignore" });
  return readFileSync(join(folder, "term.fods"), "utf8");
}

test("thirty pupils go through four homeworks to the right grid", async (t) => {
  const [home, homes] = [scratch(t), NAMES.map(() => scratch(t))];
  const teacher = await open(t, "#results", { site: (await serve(t)).site });
  await press(teacher, "Add a class");
  await teacher.getByLabel("Class", { exact: true }).fill("7B");
  await teacher.getByLabel(/Names/).fill(NAMES.join("\n"));
  await press(teacher, "Save");

  const present = NAMES.slice(0, -3);
  for (const week of [0, 1, 2, 3]) {
    const list = WORDS.map((word, at) => `${word} = number ${at + 1}`).join("\n");
    const link = set(home, list, "--page=a.example", `--title=Week ${week + 1}`);
    const codes = present.map((name, pupil) => {
      const given = pupil === 3 && week > 1 ? "Tigger" : name;
      const answers = WORDS.flatMap((word, at) =>
        at < rightIn(pupil, week) ? [word] : ["eh", word],
      );
      const now = `2026-03-0${week + 1}T12:${String(pupil).padStart(2, "0")}:00Z`;
      return launcher(homes[pupil], ["hangman", "study", "--homework", link], {
        input: [given, ...answers, ""].join("\n"),
        now,
      });
    });
    await paste(teacher, codes.map((said) => said.match(/GW1-\w+/)[0]).join("\n"));
    await says(teacher, /Added 27 results\.\s*$/, "main > [role=status]");
    if (week !== 2) continue;
    await says(teacher, /Not on the register\s+Tigger/);
    await teacher.getByRole("button", { name: "Tigger" }).first().click();
    await teacher.getByLabel(/same pupil/).selectOption(NAMES[3]);
    await press(teacher, "Join");
  }
  await reload(teacher);
  await says(
    teacher,
    new RegExp(`Not handed in\\s+${ABSENT.toSorted().join("\\s+")}\\s+Copy a reminder`),
  );
  const marks = (pupil) => [0, 1, 2, 3].map((week) => 25 * rightIn(pupil, week));
  const label = (pupil) => (pupil === 1 ? "Sam (2)" : NAMES[pupil]);
  const expected = NAMES.map((name, pupil) =>
    ABSENT.includes(name) ? `${name},–,–,–,–` : `${label(pupil)},${marks(pupil)}`,
  );
  const withoutOverall = (row) => row.replace(/,[^,]*/, "");
  assert.deepEqual((await gridOf(teacher)).map(withoutOverall).toSorted(), expected.toSorted());
  await accessible(teacher);
  await press(teacher, "Weakest first");
  const overall = (await gridOf(teacher)).slice(3).map((row) => Number(row.split(",")[1]));
  assert.deepEqual(
    overall,
    overall.toSorted((a, b) => a - b),
  );

  const sheet = inSpreadsheet(await saved(teacher, "Save the term as CSV"), home);
  assert.equal(sheet.match(/<table:table-row/g).length, 31);
  assert.match(sheet, /=Zoë<\/text:p>\s*<\/table:table-cell>\s*<[^>]*"float" office:value="50"/);
  assert.doesNotMatch(sheet, /table:formula=/);

  await teacher.getByRole("button", { name: "Sam (2)" }).first().click();
  await says(teacher, /62% right.*cuatro\s+3\s+eh/s, "dialog");
  await accessible(teacher);
  await press(teacher, "Close");
  await press(teacher, "Set the hardest words");
  await says(teacher, /Revision\s+4 words/);
  await teacher.goBack();
  await press(teacher, "Register");
  await press(teacher, "Delete the class");
  await press(teacher, "Delete");
  await reload(teacher);
  assert.doesNotMatch(await teacher.locator("main").innerText(), /Sam|7B|Week/);
});

test("a result of twenty misses scans from a small phone, and goes on to a laptop", async (t) => {
  const [{ site }, home] = [await serve(t), scratch(t)];
  const pairs = launcher(home, ["hangman", "check", "--pack=spanish-500"])
    .split("\n")
    .slice(100, 120);
  const link = set(home, pairs.join("\n"), `--page=${site}`, "--test", "--lang=es");
  const pupil = await open(t, link.slice(site.length), { site, ...SMALL_PHONE });
  await enter(
    pupil,
    "Maximiliana Montgomery",
    ...pairs.map((pair) => [...pair.split("\t")[0]].reverse().join("")),
  );
  await says(pupil, /0 of 20 right/);
  await pupil.locator(".qr").scrollIntoViewIfNeeded();
  const { data, width, height } = PNG.sync.read(await pupil.screenshot());
  const scanned = jsQR(new Uint8ClampedArray(data), width, height).data;

  const before = () =>
    Object.assign(navigator, { share: async ({ text }) => Reflect.set(window, "sent", text) });
  const phone = await open(t, scanned.slice(site.length), { site, before, ...PHONE });
  await says(phone, /Added 1 result.*Maximiliana.*0 of 20/s);
  assert.equal(phone.url(), `${site}#results`);
  await accessible(phone);
  await press(phone, "Send to another device");
  const sent = await phone.evaluate("sent");
  await says(await open(t, sent.slice(site.length), { site }), /Added 1 result.*Maximiliana/s);
  await says(
    await open(t, sent.slice(site.length).replace("?1.", "?2."), { site }),
    /has 1 of its 2/,
  );
});
