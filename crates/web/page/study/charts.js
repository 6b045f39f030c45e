// Progress as pictures, each with its words for a screen reader.

/** @import { DueDay, StageCounts } from "../generated/api.js" */
import { t } from "../generated/messages.js";
import { h, srOnly } from "../kit/dom.js";
import { withElements } from "../kit/language.js";

const STAGES = /** @type {const} */ (["known", "learning", "new"]);

/** Known, learning and new, side by side. @param {StageCounts} counts */
export function stages(counts) {
  const parts = STAGES.filter((stage) => counts[stage] > 0).map((stage) =>
    h("i", { "data-stage": stage, "--size": counts[stage] }),
  );
  const { summary } = counts;
  return h("div", { class: "stages", role: "img", "aria-label": summary, title: summary }, parts);
}

/** @param {StageCounts} counts */
export function legend(counts) {
  const entries = STAGES.map((stage) =>
    h(
      "span",
      {},
      h("i", { "data-stage": stage }),
      withElements(t.page_study_stage_count, { stage, number: h("b", {}, counts[stage]) }),
    ),
  );
  return h("p", { class: "stage-legend", "aria-hidden": true }, entries);
}

/** @param {DueDay[]} week */
export function weekChart(week) {
  const most = Math.max(1, ...week.map((day) => day.due));
  const days = week.map(({ day, short_day, due }) =>
    h(
      "li",
      {},
      srOnly(day),
      h("b", {}, due),
      h("i", { "--size": due / most }),
      h("span", { "aria-hidden": true }, short_day),
    ),
  );
  return h("ol", { class: "card coming-week" }, days);
}
