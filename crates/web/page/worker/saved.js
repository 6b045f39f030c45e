// Keeps Rust's files in IndexedDB. A file is its pieces in order, and a line of a log is added as a
// piece of its own, so two tabs never write over each other.

/** @typedef {{ file: string, bytes: Uint8Array, standsBy?: string }} Piece */
/** @typedef {{ how: string, file: string, bytes: Uint8Array }} Change */

/** Reading is slow by the piece, so all but this many of the latest are joined from time to time. */
const LOOSE_PIECES = 200;

/** Marks this tab's provisional loss, and names a lock that it holds for as long as it is open. */
const TAB = crypto.getRandomValues(new Uint32Array(4)).join();

const saved = {
  /** @type {IDBDatabase | undefined} */
  database: undefined,
  /** Every write counts this up, which is how a tab knows that another has written. */
  revision: -1,
  /** @type {Change[]} */
  unsaved: [],
  /**
   * The key of the provisional loss. A tab cannot save as it closes, so a round under way is saved
   * as lost beforehand, and that record is removed when the round goes on.
   * @type {IDBValidKey | undefined}
   */
  provisional: undefined,
  /** The open tabs whose losses were left out of the files. @type {string[]} */
  playing: [],

  async open() {
    navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => undefined);
    try {
      const request = indexedDB.open("guesswork", 1);
      request.onupgradeneeded = () => {
        request.result
          .createObjectStore("pieces", { autoIncrement: true })
          .createIndex("file", "file");
        request.result.createObjectStore("state").put(0, "revision");
      };
      const database = await outcome(request);
      // A later release may need to upgrade it, and the player to clear it.
      database.onversionchange = () => database.close();
      this.database = database;
      await this.transact("readwrite", joinOldPieces);
    } catch {
      // The player is told when there is something to lose.
    }
  },

  /** Rust calls this. @type {(how: string, file: string, bytes: Uint8Array) => void} */
  change(how, file, bytes) {
    this.unsaved.push({ how, file, bytes: bytes.slice() });
  },

  /** Hands Rust the files, if they are not as it last saw them. */
  async catchUp() {
    if (this.unsaved.length > 0) return;
    if ((await stillOpen(this.playing)).length < this.playing.length) this.revision = -1;
    const read = this.transact("readonly", async (pieces, state) => {
      const revision = await outcome(state.get("revision"));
      return revision === this.revision ? undefined : { revision, all: await allOf(pieces) };
    });
    const latest = await read.catch(() => undefined);
    if (!latest) return;
    this.revision = latest.revision;
    const others = latest.all.filter(({ standsBy }) => standsBy !== TAB);
    this.playing = await stillOpen(others.flatMap(({ standsBy }) => standsBy ?? []));
    const settled = others.filter(({ standsBy = "" }) => !this.playing.includes(standsBy));
    wasm_bindgen.forget_files();
    for (const [file, pieces] of byFile(settled)) wasm_bindgen.load_file(file, joined(pieces));
  },

  /** Writes all changes or none. Those that fail are tried again with the next. */
  async commit() {
    if (this.unsaved.length === 0) return {};
    try {
      const after = await this.transact("readwrite", async (pieces, state) => {
        const revision = await outcome(state.get("revision"));
        state.put(revision + 1, "revision");
        let provisional = this.provisional;
        for (const change of this.unsaved) provisional = await apply(pieces, change, provisional);
        return { provisional, revision: revision === this.revision ? revision + 1 : -1 };
      });
      const kept = this.unsaved.some(({ how }) => how !== "stand by");
      Object.assign(this, after, { unsaved: [] });
      return { kept };
    } catch {
      return { unsaved: true };
    }
  },

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(pieces: IDBObjectStore, state: IDBObjectStore) => Promise<T>} work
   */
  async transact(mode, work) {
    if (!this.database) throw new Error("storage is refused");
    const transaction = this.database.transaction(["pieces", "state"], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    const working = work(transaction.objectStore("pieces"), transaction.objectStore("state"));
    return (await Promise.all([working, ended]))[0];
  },
};

/** Where a browser has no locks, every other tab counts as closed. @param {string[]} tabs */
async function stillOpen(tabs) {
  const locks = tabs.length > 0 ? await navigator.locks?.query().catch(() => undefined) : undefined;
  return tabs.filter((tab) => locks?.held?.some(({ name }) => name === tab));
}

/**
 * Makes one change, and gives the key of the provisional loss after it.
 * @param {IDBObjectStore} pieces
 * @param {Change} change
 * @param {IDBValidKey | undefined} provisional
 */
async function apply(pieces, { how, file, bytes }, provisional) {
  if (how === "stand by") {
    // While this tab was idle, another may have joined the piece to the rest of the history.
    if (provisional && (await outcome(pieces.get(provisional)))?.standsBy)
      pieces.delete(provisional);
    return bytes.length > 0 ? outcome(pieces.add({ file, bytes, standsBy: TAB })) : undefined;
  }
  if (how !== "append") {
    for (const key of await outcome(pieces.index("file").getAllKeys(file))) pieces.delete(key);
  }
  if (bytes.length > 0) pieces.add({ file, bytes });
  return provisional;
}

/** @param {IDBObjectStore} pieces */
async function joinOldPieces(pieces) {
  if ((await outcome(pieces.count())) < 2 * LOOSE_PIECES) return;
  for (const [file, old] of byFile((await allOf(pieces)).slice(0, -LOOSE_PIECES))) {
    if (old.length === 1) continue;
    pieces.put({ file, bytes: joined(old) }, old[0].key);
    for (const { key } of old.slice(1)) pieces.delete(key);
  }
}

/**
 * @param {IDBObjectStore} pieces
 * @returns {Promise<(Piece & { key: IDBValidKey })[]>}
 */
async function allOf(pieces) {
  const [keys, all] = await Promise.all([outcome(pieces.getAllKeys()), outcome(pieces.getAll())]);
  return all.map((piece, at) => ({ ...piece, key: keys[at] }));
}

/** @type {<T extends Piece>(pieces: T[]) => Map<string, T[]>} */
function byFile(pieces) {
  const files = new Map();
  for (const piece of pieces) {
    if (!files.has(piece.file)) files.set(piece.file, []);
    files.get(piece.file).push(piece);
  }
  return files;
}

/** @param {{ bytes: Uint8Array }[]} pieces */
function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, { bytes }) => sum + bytes.length, 0));
  let at = 0;
  for (const { bytes } of pieces) {
    whole.set(bytes, at);
    at += bytes.length;
  }
  return whole;
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
