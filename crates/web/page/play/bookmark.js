// A game's place in this tab. It outlives a reload, and a match's outlives Back too.

/** @import { Turn } from "../generated/api.js" */
/** @import { Visit } from "../kit/address.js" */
import { isOn } from "../kit/address.js";
import { tabValue } from "../kit/draft.js";
import { engine, rust } from "../kit/rust.js";

/** @param {Visit} visit */
export function bookmarkOf({ name: game, query, settings, signal }) {
  /** @type {ReturnType<typeof tabValue<{ bookmark: string, tab: string }>>} */
  const kept = tabValue(`game ${game}?${query}`);
  const isMatch = isOn(settings, "two-player");
  if (!isMatch) signal.addEventListener("abort", () => kept.write(undefined));
  return {
    isMatch,
    /** Starts the game, or takes it up. */
    open() {
      const { bookmark, tab } = kept.read() ?? {};
      engine.heirOf = tab;
      return rust("Play", { game, settings, bookmark });
    },
    /** @param {Turn} turn */
    note: ({ bookmark }) => kept.write(bookmark ? { bookmark, tab: engine.tab } : undefined),
  };
}
