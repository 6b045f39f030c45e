// What the tabs of one browser know of each other. A host without HTTPS has no locks, and so none of it.

/** Marks this tab's provisional loss, and names a lock that it holds for as long as it is open. */
const TAB = crypto.getRandomValues(new Uint32Array(4)).join();

/** With the name that it had before a reload. @type {Set<string | undefined>} */
const OWN_TABS = new Set([TAB]);

/** A phone may suspend a tab in the middle of its turn, so nobody waits for longer than this. */
const LONGEST_TURN_MS = 4000;

const tabs = {
  announce() {
    navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => undefined);
  },

  /** Where a browser has no locks, every other tab counts as closed. @param {string[]} names */
  async stillOpen(names) {
    if (names.length === 0) return [];
    const locks = await navigator.locks?.query().catch(() => undefined);
    return names.filter((tab) => locks?.held?.some(({ name }) => name === tab));
  },

  /** Waits until no other tab is at the files, and gives the function that ends this one's turn. */
  takeTurn() {
    /** @type {(options: LockOptions) => Promise<(value?: unknown) => void>} */
    const lock = (options) =>
      new Promise((granted, refused) => {
        navigator.locks.request("files", options, () => new Promise(granted)).catch(refused);
      });
    return lock({ signal: AbortSignal.timeout(LONGEST_TURN_MS) })
      .catch(() => lock({ steal: true }))
      .catch(() => () => {});
  },
};
