// Undoes crates/xtask/src/pack.rs, for the page and its worker. Its syntax is as old as boot.js's.

/** The bytes that base 91 stands for. @param {string} text */
function fromBase91(text) {
  const digits = new TextEncoder().encode(text);
  const bytes = new Uint8Array((((digits.length >> 1) * 13) >> 3) - (digits.length & 1));
  /** @param {number} at */
  const digit = (at) => (digits[at] === 126 ? 25 : digits[at] - 35);
  for (let at = 0, out = 0, bits = 0, count = 0; out < bytes.length; count -= 8) {
    if (count < 8) {
      bits = (bits << 13) | (digit(at++) * 91 + digit(at++));
      count += 13;
    }
    bytes[out++] = bits >> (count - 8);
  }
  return bytes;
}

/** @param {string} text */
function inflated(text) {
  const stream = new DecompressionStream("deflate-raw");
  const writer = stream.writable.getWriter();
  // Whoever reads the answer hears of damage.
  Promise.all([writer.write(fromBase91(text)), writer.close()]).catch(() => undefined);
  return new Response(stream.readable);
}
