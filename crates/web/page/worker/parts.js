// The parts of the WebAssembly (crates/xtask/src/split). A request that comes to one that is not
// loaded is undone, and made again once it is. One whose file a reader fails on is undone and refused.

/**
 * The part that all later ones share. Until it is loaded, a call to any of them is a plain trap.
 * It then fills their slots in the table with `missing`, which says which part is wanted.
 */
const COMMON = 1;
/** Above this, memory is too large to copy before every request, so all the parts are loaded. */
const LIGHT_BYTES = 32 << 20;
/** How long a reader may take over one file. */
const READING_MS = 20_000;

class MissingPart extends Error {
  /** @param {number} part */
  constructor(part) {
    super();
    this.part = part;
  }
}

/** A request that comes to nothing and has changed nothing. Its message is a `Failure`. */
class Failed extends Error {}

const parts = {
  /** To start/boot.js, which answers a part's name with its text. */
  port: /** @type {MessagePort} */ ({}),
  first: /** @type {WebAssembly.Exports & { memory: WebAssembly.Memory }} */ ({}),
  loaded: new Set([0]),
  /** The code that has been loaded, against which the next part is packed. */
  known: new Uint8Array(),
  /** The memory as it was before the request. */
  before: new Uint8Array(),
  deadline: Infinity,

  /** @param {MessagePort} port on which the first part comes unasked */
  async start(port) {
    this.port = port;
    this.known = fromLzma(fromBase91(await this.nextText()));
    this.first = await wasm_bindgen({ module_or_path: this.known });
  },

  /** @returns {Promise<string>} */
  nextText() {
    return new Promise((resolve) => {
      this.port.onmessage = ({ data }) => resolve(data);
    });
  },

  /** @param {string} part */
  text(part) {
    this.port.postMessage({ part });
    return this.nextText();
  },

  /** @param {number} part */
  async load(part) {
    if (this.loaded.has(part)) return;
    const isCode = !LAYOUT.parts[part].startsWith("data");
    if (isCode) await this.load(part - 1);
    const text = await this.text(LAYOUT.parts[part]);
    if (!text) throw new Failed("not arrived");
    const page = {
      /** @param {number} other */
      missing(other) {
        throw new MissingPart(other);
      },
      checkTime: () => {
        if (performance.now() > this.deadline) throw new Failed("unreadable");
      },
    };
    const known = isCode ? this.known : new Uint8Array();
    const whole = fromLzma(fromBase91(text), known);
    await WebAssembly.instantiate(whole.subarray(known.length), { first: this.first, page });
    if (isCode) this.known = whole;
    this.loaded.add(part);
  },

  /**
   * Tries something until it has all the parts that it needs.
   * @template T
   * @param {Uint8Array} file that it reads
   * @param {() => Promise<T>} attempt which calls `undoable`
   */
  async supplying(file, attempt) {
    if (this.first.memory.buffer.byteLength + 8 * file.length > LIGHT_BYTES) {
      for (const part of LAYOUT.parts.keys()) await this.load(part);
    }
    for (;;) {
      try {
        return await attempt();
      } catch (cause) {
        if (!(cause instanceof MissingPart)) throw cause;
        await this.load(cause.part);
      }
    }
  },

  /**
   * Calls Rust. If it throws for want of a part, or over its file, all is as it was before.
   * @type {(file: Uint8Array, call: () => string) => string}
   */
  undoable(file, call) {
    const isWhole = this.loaded.size === LAYOUT.parts.length;
    this.deadline = file.length > 0 ? performance.now() + READING_MS : Infinity;
    if (isWhole && file.length === 0) return call();
    const undo = this.checkpoint();
    try {
      return call();
    } catch (cause) {
      undo();
      if (cause instanceof MissingPart) throw cause;
      if (!isWhole && !this.loaded.has(COMMON)) throw new MissingPart(COMMON);
      throw file.length > 0 ? new Failed("unreadable") : cause;
    }
  },

  /** Gives the function that puts back Rust's memory, its globals, and what it has to be saved. */
  checkpoint() {
    const writable = () => new Uint8Array(this.first.memory.buffer, LAYOUT.writable);
    if (this.before.length !== writable().length) this.before = new Uint8Array(writable().length);
    this.before.set(writable());
    const globals = Object.keys(this.first)
      .filter((name) => name.startsWith("variable"))
      .map((name) => /** @type {WebAssembly.Global} */ (this.first[name]));
    const [values, changes] = [globals.map(({ value }) => value), saved.unsaved.length];
    return () => {
      writable().set(this.before);
      for (const [at, global] of globals.entries()) global.value = values[at];
      saved.unsaved.length = changes;
    };
  },
};
