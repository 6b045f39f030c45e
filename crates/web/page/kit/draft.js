// What this tab alone remembers. It outlives Back and a reload.

/** A browser may have no room in its storage, or forbid it. */
const inMemory = new Map();

/**
 * @template T
 * @param {string} key
 */
export function tabValue(key) {
  return {
    /** @returns {T | undefined} */
    read() {
      try {
        return inMemory.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** Says whether it will outlive a reload. @param {T | undefined} value */
    write(value) {
      inMemory.set(key, value);
      try {
        sessionStorage.removeItem(key);
        if (value) sessionStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return !value;
      }
    },
  };
}

/**
 * What has been typed and not yet kept. A reload that would lose it is asked about.
 * @template T
 * @param {string} name
 * @param {AbortSignal} signal of the screen
 */
export function draftOf(name, signal) {
  /** @type {ReturnType<typeof tabValue<T>>} */
  const { read, write } = tabValue(`draft ${name}`);
  let isSafe = true;
  addEventListener("beforeunload", (event) => isSafe || event.preventDefault(), { signal });
  return {
    read,
    /** @param {T | undefined} draft */
    write(draft) {
      isSafe = write(draft);
    },
  };
}
