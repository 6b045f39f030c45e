// Keeps Rust's files in IndexedDB. A file is its pieces in order, and a line of a log is added as a
// piece of its own, so two tabs never write over each other.

/** @typedef {{ file: string, bytes: Uint8Array, standsBy?: string }} Piece with `standsBy`, the provisional loss of that tab */
/** @typedef {{ how: "append" | "replace" | "stand by", file: string, bytes: Uint8Array }} Change */
/** @typedef {{ revision: number, pieces: (Piece & { key: IDBValidKey })[] }} Stored */
/** @typedef {import("../kit/storage.js").Saving} Saving */
/** @typedef {import("../kit/storage.js").Trouble} Trouble */

/** Reading is slow by the piece, so all but this many of the latest are joined from time to time. */
const LOOSE_PIECES = 200;

/** These merge into what they read, so they start again if another tab has written meanwhile. */
const MERGING = ["Import", "KeepList"];

const saved = {
  /** Every write counts this up, which is how a tab knows that another has written. */
  revision: -1,
  /** What Rust's copy has and the database lacks. @type {Change[]} */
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
    tabs.announce();
    // If the database is out of reach, the first call says so.
    await database.transact("readwrite", joinOldPieces).catch(() => undefined);
  },

  /** Takes over the provisional loss that this tab left before a reload. @param {string} tab */
  inherit(tab) {
    if (!OWN_TABS.has(tab)) this.revision = -1;
    OWN_TABS.add(tab);
  },

  /** Rust calls this. @type {(how: Change["how"], file: string, bytes: Uint8Array) => void} */
  change(how, file, bytes) {
    this.unsaved.push({ how, file, bytes: bytes.slice() });
  },

  /**
   * Makes a call to Rust on the latest files, and saves what it changes.
   * @param {string} name of the request
   * @param {() => string} call which may be made more than once
   */
  async around(name, call) {
    const endTurn = await tabs.takeTurn();
    return this.attempt(name, call).finally(endTurn);
  },

  /** @type {(name: string, call: () => string) => Promise<{ reply: string, saving: Saving }>} */
  async attempt(name, call) {
    const unread = await this.catchUp().then(() => undefined, troubleOf);
    const earlier = this.unsaved.length;
    const reply = call();
    const wrote = this.unsaved.slice(earlier).some(({ how }) => how !== "stand by");
    if (this.unsaved.length === 0) return { reply, saving: { trouble: unread } };

    const failure = await this.commit(wrote && MERGING.includes(name)).catch(troubleOf);
    if (!failure) return { reply, saving: { wrote } };
    const trouble = failure === "overtaken" ? "closed" : failure;
    // An import that does not fit would hold up every write after it.
    const mustUndo = failure === "overtaken" || (wrote && name === "Import");
    const stored = mustUndo && (await this.read(-1).catch(() => undefined));
    if (!stored) return { reply, saving: { wrote, trouble, isBehind: true } };

    this.unsaved.length = earlier;
    await this.load(stored);
    if (failure === "overtaken") return this.attempt(name, call);
    return { reply, saving: { undone: trouble, ...(earlier > 0 && { trouble, isBehind: true }) } };
  },

  /** Hands Rust the files, if they are not as it last saw them. */
  async catchUp() {
    if ((await tabs.stillOpen(this.playing)).length < this.playing.length) this.revision = -1;
    const stored = await this.read(this.revision);
    if (stored) await this.load(stored);
  },

  /** All that is stored, unless it is at a revision that is known. @param {number} known */
  read: (known) =>
    database.transact("readonly", async (pieces, state) => {
      const revision = await outcome(state.get("revision"));
      return revision === known ? undefined : { revision, pieces: await allOf(pieces) };
    }),

  /** Makes Rust's copy what is stored, with the unsaved changes on top. @param {Stored} stored */
  async load({ revision, pieces }) {
    this.revision = revision;
    this.provisional = pieces.findLast(({ standsBy }) => OWN_TABS.has(standsBy))?.key;
    const others = pieces.filter(({ standsBy }) => !OWN_TABS.has(standsBy));
    this.playing = await tabs.stillOpen(others.flatMap(({ standsBy }) => standsBy ?? []));
    const settled = others.filter(({ standsBy = "" }) => !this.playing.includes(standsBy));
    const changes = this.unsaved.filter(({ how }) => how !== "stand by");
    wasm_bindgen.forget_files();
    for (const [file, parts] of byFile(withoutReplaced([...settled, ...changes]))) {
      wasm_bindgen.load_file(file, joined(parts));
    }
  },

  /**
   * Writes all changes or none. Those that fail are tried again after the next call.
   * @param {boolean} needsLatest whether to write nothing if another tab has written since the reading
   * @returns {Promise<"overtaken" | undefined>}
   */
  async commit(needsLatest) {
    const after = await database.transact("readwrite", async (pieces, state) => {
      const revision = await outcome(state.get("revision"));
      const isLatest = revision === this.revision;
      if (needsLatest && !isLatest) return undefined;
      state.put(revision + 1, "revision");
      let provisional = this.provisional;
      for (const change of withoutReplaced(this.unsaved)) {
        provisional = await apply(pieces, change, provisional);
      }
      return { provisional, revision: isLatest ? revision + 1 : -1 };
    });
    if (!after) return "overtaken";
    Object.assign(this, after, { unsaved: [] });
    return undefined;
  },
};

/** Leaves out what a later change replaces. @type {<T extends Piece & { how?: string }>(all: T[]) => T[]} */
function withoutReplaced(all) {
  const starts = new Map(
    all.flatMap(({ how, file }, at) => (how === "replace" ? [[file, at]] : [])),
  );
  return all.filter(({ file }, at) => at >= (starts.get(file) ?? 0));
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
    if (provisional && OWN_TABS.has((await outcome(pieces.get(provisional)))?.standsBy))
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
