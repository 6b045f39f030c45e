// Homework from a teacher to pupils and back, each in a profile of their own, and paper.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  accessible,
  enter,
  keys,
  launcher,
  newTab,
  open,
  PHONE,
  press,
  ROOT,
  reload,
  SITE,
  saved,
  says,
  scratch,
  serve,
  settled,
  visit,
} from "./harness.js";

const NOW = "2026-03-01T12:00:00Z";
const WEEKS =
  "# lang: es\nword\tclue\tunit\nel gato\tcat\tWeek 1\nel niño (m)\tboy\tWeek 1\nperro\tdog\tWeek 1\nla vaca\tcow\tWeek 1\nla casa\thouse\tWeek 2\n";
const EVIL = `</script><img src=x onerror="alert(1)">`;

/** @type {(page: Page, ...files: [name: string, text: string][]) => Promise<void>} */
async function choose(page, ...files) {
  const given = files.map(([name, text]) => ({
    name,
    buffer: Buffer.from(text),
    mimeType: "text/plain",
  }));
  await page.locator("[type=file]").setInputFiles(given);
  await page.locator(".word-boxes, .reports details").first().waitFor();
  await settled(page);
}

/** @type {(page: Page, label: string | RegExp, text: string) => Promise<void>} */
async function write(page, label, text) {
  await page.getByLabel(label).fill(text);
  await settled(page);
}

/** What a camera makes of the QR code. @param {Page} page */
async function scanned(page) {
  await press(page, "Show the QR code");
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  await press(page, "Close");
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** @type {(page: Page, format: string) => Promise<number | undefined>} */
const pagesOf = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length;

const codeOf = (/** @type {Page} */ page) => page.locator(".code").innerText();
const hashOf = (/** @type {string} */ link) => link.slice(link.indexOf("#")).trim();
/** @param {Page} page */
const rowsOf = (page) =>
  page.locator(".marks tr").evaluateAll((rows) =>
    rows.map((row) => {
      const meaning = (cell) => cell.querySelector("[role=img]")?.ariaLabel ?? "";
      return [...row.children].map((cell) => cell.textContent.trim() + meaning(cell)).join("|");
    }),
  );

/** The link that the terminal prints. @type {(home: string, list: string, ...flags: string[]) => string} */
function setInTerminal(home, list, ...flags) {
  writeFileSync(join(home, "list.tsv"), list);
  return launcher(home, ["hangman", "homework", "--words", join(home, "list.tsv"), ...flags]);
}

test("homework goes from a teacher's file to a class and back", async (t) => {
  const [{ site }, home] = [await serve(t), scratch(t)];
  const teacher = await open(t, "", { site });
  await press(teacher, "Homework");
  await accessible(teacher);
  await press(teacher, "Set homework");
  await choose(teacher, ["Spanish.tsv", WEEKS]);
  await press(teacher, "Week 1");
  await press(teacher, /la vaca/);
  await press(teacher, "Week 2");
  await says(teacher, /4 of 5 chosen/);
  await press(teacher, "Week 2");
  await press(teacher, "Practise");
  await accessible(teacher);
  await press(teacher, "Make the homework");
  await says(teacher, /Week 1\s+3 words: Spanish.*can be forged.*sends nothing/s);
  await accessible(teacher);
  const link = await teacher.getByLabel("The link").inputValue();
  assert.ok(link.startsWith(`${site}#homework?`));
  assert.equal(await scanned(teacher), link);

  const ada = await open(t, hashOf(link), { site, now: NOW, ...PHONE });
  await accessible(ada);
  await enter(ada, "Ada", "el gato", "niño", "el niño", "pero", "perro", "perro");
  await says(ada, /1 of 3 right.*Words to practise.*el niño.*perro/s);
  await accessible(ada);
  const first = await codeOf(ada);
  await press(ada, "Have another go");
  await enter(ada, "el gato", "el niño", "perro");
  const second = await saved(ada, "Save");
  await press(ada, "Study my words");
  await says(ada, /Nothing is due/);

  const ben = launcher(home, ["hangman", "study", "--homework", link], {
    input: "Ben\nel gato\nel niño\npero\n",
    now: NOW,
  });
  await press(teacher, "Results");
  const quoted = first.replace(/.{60}/g, "$&\n> ");
  await write(teacher, /Paste what/, `Dear Ms Day,\n> ${quoted}\n${ben}\n${first.slice(0, -20)}`);
  await press(teacher, "Add the results");
  await says(teacher, /Added 2 results.*damaged.*from Ada/s);
  await choose(teacher, ["ada.txt", second], ["again.txt", first]);
  await says(teacher, /Added 1 result. 1 was here already/);
  await reload(teacher);
  assert.deepEqual(await rowsOf(teacher), [
    "Pupil|Score|perro|el niño|el gato|Date",
    "Ada go 1|1 of 3|✕wrong: pero|~nearly: niño|✓right|2026-03-01",
    "Ada go 2|3 of 3|✓right|✓right|✓right|2026-03-01",
    "Ben|2 of 3|✕wrong: pero|✓right|✓right|2026-03-01",
  ]);
  await says(teacher, /perro\s+missed by 2 of 2.*pero ×2/s, ".missed");
  await accessible(teacher);
  const inTerminal = launcher(home, ["hangman", "report", "--csv", "-"], {
    input: second + ben + first,
  });
  assert.equal(await saved(teacher, "Save as CSV"), inTerminal);

  await press(teacher, "Set the missed words");
  await says(teacher, /Week 1, again\s+2 words/);
  await visit(teacher, "#results");
  await press(teacher, "Delete");
  await press(teacher, "Delete");
  await reload(teacher);
  assert.doesNotMatch(await teacher.locator("main").innerText(), /Ada/);
});

test("a shared computer shows nothing of a pupil to the next, and all to them", async (t) => {
  const address = hashOf(
    setInTerminal(scratch(t), WEEKS, "--page=https://a.example/", "--section=Week 1", "--test"),
  );
  const page = await open(t, "#stats");
  const showsNothing = async () =>
    assert.doesNotMatch(await page.locator("body").innerText(), /Ada|oops|GW1-|of 4 /);
  await visit(page, address);
  await enter(page, "Ada", "oops", "oops");
  const [, number] = (await page.locator(".status").innerText()).match(/number (\d{4})/);
  await reload(page);
  await says(page, /Word 3 of 4/);
  await press(page, "Quit");
  await says(page, /2 of 4 words done/);
  await press(page, "Next pupil");
  await reload(page);
  await showsNothing();

  await enter(page, "ada", "0000");
  await says(page, /not the secret number/);
  await write(page, "Your secret number", number);
  await press(page, "Go on");
  await enter(page, "oops", "oops");
  const code = await codeOf(page);
  await press(page, "Study my words");
  await press(page, "Home");
  await page.goBack();
  await settled(page);
  await showsNothing();
  await enter(page, "Ada");
  await press(page, "Start afresh without it");
  await says(page, /Word 1 of 4/);
  await visit(page, "#settings");
  await visit(page, "#study");
  await showsNothing();

  const later = await newTab(page, "#homework");
  await write(later, /began here/, "Ada");
  await press(later, "Find");
  await enter(later, number);
  await press(later, "Show code");
  assert.equal(await codeOf(later), code);
});

test("on a pupil's own device there is no number, and the words join their study", async (t) => {
  const address = hashOf(setInTerminal(scratch(t), WEEKS, "--page=a.example", "--only=perro"));
  const page = await open(t, address, PHONE);
  await write(page, "Your name", "Ada");
  await press(page, "Only I use this device");
  await press(page, "Start");
  await enter(page, "perro");
  const later = await newTab(page, address);
  await enter(later, "Ada");
  await says(later, /1 of 1 right/);
  await visit(later, "#study");
  await says(later, /1\s+learning/);
});

test("typed words outlive Back, and can be added to and mended", async (t) => {
  const page = await open(t, "#set-homework", { site: (await serve(t)).site });
  await write(page, /paste them/, "el gato = cat\nel pero = dog");
  await press(page, "Make the homework");
  await says(page, /2 words: learning/);
  const shared = await open(t, hashOf(page.url()));
  await says(shared, /Your name/);
  await press(page, "Try it as a pupil");
  await page.goBack();
  await says(page, /Change it/);
  await page.goBack();
  await says(page, /2 of 2 chosen/);
  await press(page, "Make the homework");
  await press(page, "Change it");
  const text = await page.getByLabel(/paste them/).inputValue();
  await write(page, /paste them/, `${text.replace("pero", "perro")}la vaca = cow`);
  await says(page, /3 of 3 chosen.*el perro\s+dog\s+la vaca\s+cow/s);
});

test("how the words are read, and which are ticked, outlive a reload", async (t) => {
  const page = await open(t, "#set-homework");
  await write(page, /paste them/, "el cura (m) = priest\nel cura (f) = cure\nel niño = boy");
  await page.locator("summary").first().click();
  await page.locator("[name=lang]").fill("es");
  await settled(page);
  await page.locator(".word-boxes input").first().uncheck();
  await reload(page);
  await says(page, /2 of 3 chosen/);
  assert.equal(await page.locator(".word-boxes input").first().isChecked(), false);
  assert.equal(await page.locator(".word-boxes [lang=es]").count(), 3);
});

test("a link that was cut or rewritten opens, or says what happened", async (t) => {
  const [{ site }, home] = [await serve(t), scratch(t)];
  const address = hashOf(setInTerminal(home, WEEKS, `--page=${site}`, "--title=Pets"));
  for (const [link, shown] of [
    [address.replace("?", "%3F"), /Pets/],
    [`?${encodeURIComponent(address)}&data=1`, /Pets/],
    ["#homework?", /only the start of one/],
    ["#homew", /only the start of one/],
    ["#homework", /it was cut short/],
  ]) {
    await says(await open(t, link, { site }), shown);
  }
});

test("homework as hangman is played by taps, and has rules of its own", async (t) => {
  const flags = ["--page=https://a.example/", "--only=perro", "--ask=hangman"];
  const page = await open(t, hashOf(setInTerminal(scratch(t), WEEKS, ...flags)), PHONE);
  await says(page, /one letter at a time/);
  await enter(page, "Ada");
  await press(page, "How to play");
  await says(page, /Hint shows a letter/, "dialog");
  await press(page, "Close");
  assert.equal(await page.locator(".letters[inert]").count(), 0);
  for (const key of [..."pero", "Continue"]) await press(page, key);
  await says(page, /1 of 1 right/);
});

test("on a phone, a long name leaves room for its go and for some words", async (t) => {
  const home = scratch(t);
  const link = setInTerminal(home, WEEKS, "--page=https://a.example/", "--test");
  const input = `Maximiliana Montgomery-Smythe\n${"no\n".repeat(5)}`;
  const go = () => launcher(home, ["hangman", "study", "--homework", link], { input });
  const page = await open(t, "#results", PHONE);
  await write(page, /Paste what/, go() + go());
  await press(page, "Add the results");
  const [name, number, fifth] = await Promise.all(
    ["th", "small", ".wrong >> nth=4"].map((part) =>
      page
        .locator(".marks tbody tr")
        .last()
        .locator(part)
        .evaluate((cell) => cell.getBoundingClientRect().right),
    ),
  );
  assert.ok(number <= name && fifth < PHONE.viewport.width, `${[name, number, fifth]}`);
});

test("a page on a disk hands out a file, in which a stranger's text stays text", async (t) => {
  const [teacher, home] = [await open(t, "#set-homework"), scratch(t)];
  await write(teacher, /paste them/, `word\tclue\nox\t${EVIL}`);
  await write(teacher, "Title", EVIL);
  await press(teacher, "Practise");
  await press(teacher, "As hangman");
  await press(teacher, "Make the homework");
  await says(teacher, /would work for nobody else/);
  assert.equal(await teacher.getByRole("button", { name: "Copy the link" }).count(), 0);
  writeFileSync(join(home, "page.html"), await saved(teacher, "Save the file"));
  await press(teacher, "Try it as a pupil");
  await press(teacher, "Start");
  await keys(teacher, "ox");
  await press(teacher, "Continue");
  await says(teacher, /1 of 1 right/);
  await press(teacher, "Back to sending it");
  await press(teacher, "Try it as a pupil");
  await press(teacher, "Start");
  await says(teacher, /Word 1 of 1/);
  await visit(teacher, "#homework");
  await write(teacher, /began here/, "Teacher");
  await press(teacher, "Find");
  await says(teacher, /no homework under that name/);

  const flags = [
    "--as=file",
    `--page=${join(SITE, "index.html")}`,
    `--title=${EVIL}`,
    "--ask=hangman",
  ];
  writeFileSync(
    join(home, "terminal.html"),
    setInTerminal(home, `word\tclue\nox\t${EVIL}`, ...flags),
  );
  for (const name of ["page.html", "terminal.html"]) {
    const pupil = await open(t, "", { site: pathToFileURL(join(home, name)).href });
    assert.equal(await pupil.locator("h2").innerText(), EVIL);
    await enter(pupil, EVIL);
    await keys(pupil, "ox");
    await press(pupil, "Continue");
    await visit(teacher, "#results");
    await write(teacher, /Paste what/, await codeOf(pupil));
    await press(teacher, "Add the results");
    assert.ok((await rowsOf(teacher))[1].startsWith(EVIL));
    assert.equal((await teacher.locator("img").count()) + (await pupil.locator("img").count()), 0);
  }
  const played = launcher(home, ["hangman", "study", "--homework", join(home, "page.html")], {
    input: "Ben\no\nx\n",
  });
  assert.match(played, /1 of 1 right/);
});

test("a long link gets a warning and still scans, and a bad one says what to ask for", async (t) => {
  const [{ site }, home] = [await serve(t), scratch(t)];
  const pairs = launcher(home, ["hangman", "check", "--pack=spanish-500"]).split("\n");
  const address = (/** @type {number} */ size) =>
    hashOf(setInTerminal(home, pairs.slice(0, size).join("\n"), `--page=${site}`));
  const projector = { viewport: { width: 1920, height: 1080 } };
  const page = await open(t, address(200).replace("#", "#send-"), { site, ...projector });
  await says(page, /too long for some e-mail/);
  assert.equal(await scanned(page), site + address(200));
  await visit(page, address(500).replace("#", "#send-"));
  await says(page, /A QR code holds 2953/);
  await visit(page, address(5).slice(0, -5));
  await says(page, /cut short. Ask your teacher/);
  await visit(
    page,
    hashOf(readFileSync(join(ROOT, "tests/fixtures/v1/homework-link.txt"), "utf8")),
  );
  await says(page, /Año 7/);
});

test("paper has the same sheets on A4 and Letter, and each card's back meets its front", async (t) => {
  const page = await open(t, "#paper?pack=spanish-500", {
    before: () => Object.assign(window, { print: () => Reflect.set(window, "hasPrinted", true) }),
  });
  await page.locator("fieldset input").first().check();
  await settled(page);
  await accessible(page);
  const sheets = page.locator("#paper .leaf");
  for (const kind of ["Word search", "Cards"]) {
    await press(page, kind);
    await page.emulateMedia({ media: "print" });
    for (const format of ["A4", "Letter"]) {
      assert.equal(await pagesOf(page, format), await sheets.count(), `${kind} on ${format}`);
    }
    await page.emulateMedia({ media: "screen" });
  }
  await press(page, "Print");
  assert.ok(await page.evaluate("window.hasPrinted"));
  await page.emulateMedia({ media: "print" });
  const [fronts, backs] = await sheets.evaluateAll((leaves) =>
    leaves.slice(0, 2).map((leaf, isBack) =>
      [...leaf.querySelectorAll(".face")].map((face) => {
        const [sheet, card] = [leaf.getBoundingClientRect(), face.getBoundingClientRect()];
        return [
          isBack ? sheet.right - card.right : card.left - sheet.left,
          card.top - sheet.top,
        ].map(Math.round);
      }),
    ),
  );
  assert.equal(fronts.length, 10);
  assert.deepEqual(backs, fronts);
});

test("the key to a test of 30 words is one sheet", async (t) => {
  const page = await open(t, "#paper?pack=spanish-500");
  await page.getByRole("checkbox", { name: "Home", exact: true }).check();
  await settled(page);
  await says(page, /30 of 30 chosen/);
  assert.equal(await pagesOf(page, "Letter"), 2 + 1);
});

test("a question about pasted words goes with them, and they need no title", async (t) => {
  const page = await open(t, "#set-homework");
  await write(page, /paste them/, "gato,cat,Katze\nperro,dog,Hund");
  await says(page, /Which column has the words/);
  await write(page, /paste them/, "el hotel - hotel");
  assert.doesNotMatch(await page.locator("body").innerText(), /Which column|Katze/);
  await press(page, "Make the homework");
  await says(page, /This week’s words/);
});

test("the guide is in the page, and names its buttons", async (t) => {
  const page = await open(t, "#homework", PHONE);
  await press(page, "Guide");
  await says(page, /1\. Set it\s+Choose “Set homework”.*3\. Get it back/s);
  await accessible(page);
});
