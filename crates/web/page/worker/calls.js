// The worker: it runs the Rust, one call at a time, so that slow thinking never holds up the page.
// The first message is the packed wasm; each later one is a call, and gets one answer.

/** @type {Promise<unknown> | undefined} */
let queue;

self.onmessage = ({ data }) => {
  queue = queue ? queue.then(() => answer(data)) : start(data);
  queue.catch((cause) => postMessage({ crash: String(cause) }));
};

/** @param {string} packed */
function start(packed) {
  const started = wasm_bindgen({ module_or_path: unpack(packed, "application/wasm") });
  return Promise.all([started, saved.open()]);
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
