/** @import { Screen } from "../kit/address.js" */
import { t } from "../generated/messages.js";
import { restart } from "../kit/address.js";
import { showDialog } from "../kit/dialog.js";
import { div, h, muted, userText } from "../kit/dom.js";
import { chip, field, fieldRow, form, problemBox } from "../kit/forms.js";
import { languageChoices } from "../kit/locale.js";
import { toast } from "../kit/notice.js";
import { rust } from "../kit/rust.js";
import { playTune } from "../kit/sound.js";
import { button, card, column, smallButton } from "../kit/widgets.js";
import { dataCard } from "./data.js";
import { voicesCard } from "./voices.js";

/** @type {Screen} */
export async function settings() {
  const [{ player, sound }, figures] = await Promise.all([
    rust("ChangeSettings", {}),
    rust("Statistics", {}),
  ]);
  const players = figures.players.map(({ name }) => name);
  const soundBox = { type: "checkbox", checked: sound, onchange: setSound };
  return column(
    t.page_settings_title(),
    {},
    card(t.page_settings_player(), playerForm(player, players)),
    card(t.page_settings_sound(), div("row", chip(t.page_settings_play_sounds(), soundBox))),
    card(t.menu_language(), languageChoices()),
    voicesCard(),
    await dataCard(),
    div("row centred", button(t.page_settings_credits(), showCredits, { look: "quiet small" })),
  );
}

/** @type {(player: string, players: string[]) => HTMLElement} */
function playerForm(player, players) {
  const name = field({ value: player });
  const problem = problemBox(name);
  /** @param {string} typed */
  const choose = (typed) =>
    problem.attempt(async () => {
      name.value = (await rust("ChangeSettings", { player: typed })).player;
      toast(t.page_settings_playing_as({ name: name.value }));
    });
  const rename = () =>
    problem.attempt(async () => {
      const { player: now } = await rust("ChangeSettings", { rename: name.value });
      restart();
      toast(t.page_settings_renamed({ name: now }));
    });
  const known = (/** @type {string} */ each) => smallButton(userText(each), () => choose(each));
  return form(
    () => choose(name.value),
    fieldRow(t.page_settings_who(), name, t.page_settings_save()),
    problem.element,
    div(
      "beside",
      muted(t.page_settings_rename_about()),
      smallButton(t.menu_rename(), rename, "edit"),
    ),
    players.some((each) => each !== player) && div("row", players.map(known)),
  );
}

/** @param {{ target: HTMLInputElement }} event */
async function setSound({ target }) {
  const { sample } = await rust("ChangeSettings", { sound: target.checked });
  if (target.checked) playTune(sample);
}

async function showCredits() {
  const notices = await rust("Credits", {});
  showDialog(
    t.page_settings_credits(),
    notices.map((text) => h("p", { class: "verbatim muted" }, text)),
  );
}
