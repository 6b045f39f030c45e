/** @import { Screen } from "../kit/address.js" */
import { go } from "../kit/address.js";
import { foreign, h } from "../kit/dom.js";
import { bytesOf, download, fileButton } from "../kit/files.js";
import { chip, field, form, labelled, submitButton } from "../kit/forms.js";
import { notice, toast } from "../kit/notice.js";
import { button, card, column } from "../kit/parts.js";
import { rust } from "../kit/rust.js";
import { sheet } from "../kit/sheet.js";
import { playTune } from "../kit/sound.js";

/** @type {Screen} */
export async function settings() {
  /** @type {[{ player: string, sound: boolean }, { players: { name: string }[] }]} */
  const [{ player, sound }, figures] = await Promise.all([rust("settings"), rust("stats")]);
  const players = figures.players.map(({ name }) => name);
  return column(
    "Settings",
    {},
    card("Player", playerForm(player, players)),
    card(
      "Sound",
      h(
        "div",
        { class: "row" },
        chip("Play sounds", { type: "checkbox", checked: sound, onchange: setSound }),
      ),
    ),
    card(
      "Your data",
      h(
        "p",
        {},
        "Your rounds, lessons, lists and settings, and any homework with pupils’ results, are kept in this browser and nowhere else. Export them to be safe, or to move them to another device or the terminal. An import adds to what is here.",
      ),
      h(
        "div",
        { class: "row" },
        button("Export", exportAll, { icon: "save" }),
        fileButton("Import", importAll),
      ),
    ),
    h(
      "div",
      { class: "row centred" },
      button("Credits and licences", showCredits, { look: "quiet small" }),
    ),
  );
}

/** @type {(player: string, players: string[]) => HTMLElement} */
function playerForm(player, players) {
  const name = field({ value: player });
  /** @param {string} typed */
  async function choose(typed) {
    name.value = await rust("set_player", typed);
    toast(`Playing as ${name.value}.`);
  }
  const known = (/** @type {string} */ each) =>
    button(foreign(each), () => choose(each), { look: "small" });
  return form(
    () => choose(name.value),
    h("div", { class: "beside" }, labelled("Who is playing?", name), submitButton("Save")),
    players.some((each) => each !== player) && h("div", { class: "row" }, players.map(known)),
  );
}

/** @param {{ target: HTMLInputElement }} event */
async function setSound({ target }) {
  const tune = await rust("set_sound", target.checked);
  if (target.checked) playTune(tune);
}

async function exportAll() {
  const { name, text } = await rust("export_all");
  download(name, text, "application/json");
}

/** @param {File[]} files */
async function importAll([file]) {
  const account = await rust("import_all", await bytesOf(file));
  go(location.hash);
  notice(account);
}

async function showCredits() {
  /** @type {string[]} */
  const notices = await rust("credits");
  sheet(
    "Credits and licences",
    notices.map((text) => h("p", { class: "verbatim muted" }, text)),
  );
}
