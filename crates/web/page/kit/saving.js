// Whether the player's work is saved, and what is done about it when it is not.

/** @import { Saving } from "./storage.js" */
import { t } from "../generated/messages.js";
import { download } from "./files.js";
import { notice, toast } from "./notice.js";
import { rust, savingListeners, worker } from "./rust.js";
import { smallButton } from "./widgets.js";

/** @type {Saving} */
let latest = {};
/** @type {HTMLElement | undefined} */
let warning;
let isExported = false;
let hasAskedToPersist = false;

/** Whether all that was done so far is in the database. No screen may say "saved" unless it is. */
export const isSaved = () => !latest.isBehind;

/** Downloads everything, saved or not. */
export async function exportAll() {
  const { name, text } = await rust("Export", {});
  download(name, text, "application/json");
  isExported = true;
}

export function watchSaving() {
  savingListeners.add(follow);
  // A warning that was closed comes back on the next screen.
  addEventListener("hashchange", () => isSaved() || showWarning());
  // Any request tries the unsaved work again, and room may have been made meanwhile.
  addEventListener("visibilitychange", () => isSaved() || rust("ChangeSettings", {}));
  addEventListener("beforeunload", (event) => isSaved() || isExported || event.preventDefault());
  // Safari keeps a page for Back with its worker frozen, even in the middle of a transaction, for
  // which every later page would wait for ever.
  addEventListener("pagehide", ({ persisted }) => {
    if (!persisted || !isSaved()) return;
    worker.terminate();
    addEventListener("pageshow", () => location.reload());
  });
}

/** @param {Saving} saving */
function follow(saving) {
  const before = latest;
  latest = saving;
  if (saving.wrote) isExported = false;
  if (saving.trouble !== before.trouble || saving.isBehind !== before.isBehind) showWarning();
  if (before.isBehind && isSaved()) toast(t.page_saving_again());
  if (saving.wrote && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => false);
  }
}

function showWarning() {
  warning?.remove();
  if (!latest.trouble) return;
  const offer = !isSaved() && smallButton(t.page_saving_export(), exportAll, "save");
  warning = notice(t.page_saving_trouble({ trouble: latest.trouble }), offer);
  warning.classList.add("lasting");
}
