// The card from which everything is exported and imported.

import { t } from "../generated/messages.js";
import { restart } from "../kit/address.js";
import { div, h, muted } from "../kit/dom.js";
import { bytesOf, fileButton } from "../kit/files.js";
import { problemBox } from "../kit/forms.js";
import { notice } from "../kit/notice.js";
import { isSafari } from "../kit/platform.js";
import { Refusal, rust } from "../kit/rust.js";
import { exportAll } from "../kit/saving.js";
import { button, card, smallButton } from "../kit/widgets.js";

const MOST_MIB = 256;

export async function dataCard() {
  const problem = problemBox();
  return card(
    t.page_settings_data(),
    h("p", {}, t.page_settings_data_about()),
    div(
      "row",
      button(t.page_settings_export(), exportAll, { icon: "save" }),
      fileButton(t.page_settings_import(), ([file]) => problem.attempt(() => importAll(file))),
    ),
    problem.element,
    muted(await howLongItLasts()),
  );
}

async function howLongItLasts() {
  if (isSafari) {
    const isInstalled = matchMedia("(display-mode: standalone)").matches;
    return isInstalled ? t.page_settings_lasts_home_screen() : t.page_settings_lasts_safari();
  }
  const isPersistent = await navigator.storage?.persisted?.().catch(() => false);
  return isPersistent ? t.page_settings_lasts_until_cleared() : t.page_settings_lasts_until_full();
}

/** @param {File} file */
async function importAll(file) {
  if (file.size > MOST_MIB * 2 ** 20) {
    throw new Refusal(t.page_settings_import_too_big({ most: MOST_MIB }));
  }
  const { account, others } = await rust("Import", {}, await bytesOf(file));
  restart();
  notice(
    account,
    others.map((name) => smallButton(t.page_settings_play_as({ name }), () => playAs(name))),
  );
}

/** @param {string} player */
async function playAs(player) {
  await rust("ChangeSettings", { player });
  restart();
}
