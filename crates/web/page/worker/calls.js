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

/** @param {{ name: string, request: string, file: Uint8Array, now: number, zone: number, voices: string[] }} call */
async function answer({ name, request, file, now, zone, voices }) {
  await saved.catchUp();
  wasm_bindgen.set_moment(now, zone, crypto.getRandomValues(new BigUint64Array(1))[0]);
  wasm_bindgen.set_voices(voices);
  const reply = wasm_bindgen.call(name, request, file);
  // Nothing is shown before it is saved, or a reload could take a guess back.
  postMessage({ reply, ...(await saved.commit()) });
}
