// The worker: it runs the Rust, one call at a time, so that slow thinking never holds up the page.
// The first message brings the port on which the parts come; each other one is a call, and gets one answer.

/** @type {Promise<unknown>} */
let queue;

self.onmessage = ({ data }) => {
  queue = data.port ? Promise.all([saved.open(), start(data)]) : queue.then(() => answer(data));
  queue.catch((cause) => postMessage({ crash: String(cause) }));
};

/** @param {{ port: MessagePort, language: string, catalogue: string | false }} first */
async function start({ port, language, catalogue: name }) {
  await parts.start(port);
  const packed = name && (await parts.text(name));
  const catalogue = packed ? new TextDecoder().decode(fromLzma(fromBase91(packed))) : "";
  wasm_bindgen.set_language(language, catalogue);
  port.postMessage({ catalogue });
}

/** @param {{ name: string, request: string, file: Uint8Array, now: number, zone: number, voices: string[], page: string, heirOf?: string }} call */
async function answer({ name, request, file, now, zone, voices, page, heirOf }) {
  if (heirOf) saved.inherit(heirOf);
  wasm_bindgen.set_moment(now, zone, crypto.getRandomValues(new BigUint64Array(1))[0]);
  wasm_bindgen.set_voices(voices);
  wasm_bindgen.set_page(page);
  const call = () => parts.undoable(file, () => wasm_bindgen.call(name, request, file));
  try {
    // Nothing is shown before it is saved, or a reload could take a guess back.
    postMessage({ ...(await parts.supplying(file, () => saved.around(name, call))), tab: TAB });
  } catch (cause) {
    if (!(cause instanceof Failed)) throw cause;
    postMessage({ failure: cause.message });
  }
}

/** Rust calls this. @type {(encoding: string, bytes: Uint8Array) => string | undefined} */
function decodeAs(encoding, bytes) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
