// The worker: it runs the Rust, one call at a time, so that slow thinking never holds up the page.
// Two messages bring the halves of the wasm; each other one is a call, and gets one answer.

/** @type {(bytes: Uint8Array) => void} */
let takeSecondHalf;
/** @type {Promise<unknown>} */
let queue;

self.onmessage = ({ data }) => {
  if (data instanceof Uint8Array) return takeSecondHalf(data);
  queue = typeof data === "string" ? start(data) : queue.then(() => answer(data));
  queue.catch((cause) => postMessage({ crash: String(cause) }));
};

/** Unpacks the first half, and meanwhile has the page unpack the second. @param {string} packed */
async function start(packed) {
  const second = new Promise((resolve) => {
    takeSecondHalf = resolve;
  });
  postMessage({ isStarting: true });
  const opened = saved.open();
  const wasm = joined([{ bytes: unpack(packed) }, { bytes: await second }]);
  await Promise.all([opened, wasm_bindgen({ module_or_path: wasm })]);
}

/** @param {{ name: string, args: unknown[], now: number, zone: number }} call */
async function answer({ name, args, now, zone }) {
  await saved.catchUp();
  wasm_bindgen.set_moment(now, zone, crypto.getRandomValues(new BigUint64Array(1))[0]);
  const result = run(name, args);
  // Nothing is shown before it is saved, or a reload could take a guess back.
  postMessage({ ...result, ...(await saved.commit()) });
}

/**
 * @param {string} name
 * @param {unknown[]} args
 */
function run(name, args) {
  try {
    const value = wasm_bindgen[name](...args);
    return { value: typeof value === "string" ? JSON.parse(value) : value };
  } catch (thrown) {
    // Rust refuses with a sentence. Anything else is a fault.
    if (typeof thrown === "string") return { refusal: thrown };
    throw thrown;
  }
}
