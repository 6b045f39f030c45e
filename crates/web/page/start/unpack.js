// Undoes crates/xtask/src/pack.rs, for the page and its worker. Its syntax is as old as boot.js's.

/** The bytes that base 85 stands for. @param {string} text */
function fromBase85(text) {
  // A last word that is short is filled with the highest digit, which rounds it up.
  const digits = new TextEncoder().encode(`${text}||||`);
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let at = 0, out = 0; at < text.length; out += 4) {
    let word = 0;
    for (const end = at + 5; at < end; at++) {
      word = (Math.imul(word, 85) + (digits[at] === 126 ? 20 : digits[at] - 40)) | 0;
    }
    words.setInt32(out, word);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((text.length * 4) / 5));
}

/** @param {string} text */
function inflated(text) {
  const stream = new DecompressionStream("deflate-raw");
  const writer = stream.writable.getWriter();
  // Whoever reads the answer hears of damage.
  Promise.all([writer.write(fromBase85(text)), writer.close()]).catch(() => undefined);
  return new Response(stream.readable);
}
