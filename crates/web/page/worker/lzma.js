// Unpacks the WebAssembly. What a browser can unpack by itself is a quarter larger, which on a slow
// line costs more time than this takes.

/**
 * The bits of an LZMA stream. Each is read by a model, which learns its odds as it goes.
 * @param {Uint8Array} input
 */
function rangeDecoder(input) {
  // The range, the code and the next byte's place. In variables, each change would allocate.
  const coder = Int32Array.of(-1, new DataView(input.buffer).getInt32(5), 9);

  /**
   * Goes down a tree of odds from `node` until it reaches `end`. The bits cannot be foreseen, so
   * masks stand in for branches.
   * @type {(model: Uint16Array, at: number, node: number, end: number) => number}
   */
  function descend(model, at, node, end) {
    let range = coder[0];
    let code = coder[1];
    do {
      const odds = model[at + node];
      const bound = Math.imul(range >>> 11, odds);
      const ones = (Number(code >>> 0 < bound >>> 0) - 1) | 0;
      range = (bound + ((range - bound - bound) & ones)) | 0;
      code = (code - (bound & ones)) | 0;
      model[at + node] = odds - ((odds - (2017 & ~ones)) >> 5);
      node = (node << 1) - ones;
      if (range >>> 24 === 0) {
        range <<= 8;
        code = (code << 8) | input[coder[2]++];
      }
    } while (node < end);
    coder[0] = range;
    coder[1] = code;
    return node;
  }

  /** @type {(model: Uint16Array, at: number) => number} */
  const bit = (model, at) => descend(model, at, 0, 0);
  /** Highest bit first. @type {(model: Uint16Array, at: number, bits: number) => number} */
  const tree = (model, at, bits) => descend(model, at, 1, 1 << bits) - (1 << bits);

  /** Lowest bit first. @type {typeof tree} */
  function reverseTree(model, at, bits) {
    const forwards = tree(model, at, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = value * 2 + ((forwards >> place) & 1);
    return value;
  }

  /** Bits that have even odds. @param {number} bits */
  function direct(bits) {
    let value = 0;
    for (let place = 0; place < bits; place++) {
      coder[0] >>>= 1;
      const zeros = (coder[1] - coder[0]) >> 31;
      coder[1] -= coder[0] & ~zeros;
      value = value * 2 + 1 + zeros;
      if (coder[0] >>> 24 === 0) {
        coder[0] <<= 8;
        coder[1] = (coder[1] << 8) | input[coder[2]++];
      }
    }
    return value;
  }

  return { descend, bit, tree, reverseTree, direct };
}

/**
 * Gives `known`, and after it what was packed.
 * @param {Uint8Array} input a size in four bytes, and a stream with lc = 3, lp = 0 and pb = 0
 * @param {Uint8Array} known from which the stream may copy
 */
function fromLzma(input, known = new Uint8Array()) {
  const { descend, bit, tree, reverseTree, direct } = rangeDecoder(input);
  const out = new Uint8Array(known.length + new DataView(input.buffer).getUint32(0, true));
  out.set(known);
  const model = (size = 12) => new Uint16Array(size).fill(1024);
  const [isCopy, isRepeat, isOlder, isLong, isThird, isFourth] = Array.from(Array(6), () =>
    model(),
  );
  const [literals, slots, near, low] = [model(8 * 768), model(4 * 64), model(128), model(16)];
  const [newLengths, repeatLengths] = [model(288), model(288)];
  /** The last four distances, latest first. */
  const recent = Int32Array.of(1, 1, 1, 1);

  /** @type {(at: number, followsCopy: boolean) => number} */
  function literal(at, followsCopy) {
    const base = at > 0 ? (out[at - 1] >> 5) * 768 : 0;
    let node = 1;
    // The byte that the copy would have gone on with is a guide, until one of its bits is wrong.
    for (let place = 7; followsCopy && place >= 0; place--) {
      const expected = (out[at - recent[0]] >> place) & 1;
      node = node * 2 + bit(literals, base + 256 + expected * 256 + node);
      if ((node & 1) !== expected) break;
    }
    return node < 256 ? descend(literals, base, node, 256) : node;
  }

  /** @param {Uint16Array} lengths */
  function length(lengths) {
    if (!bit(lengths, 0)) return 2 + tree(lengths, 8, 3);
    return bit(lengths, 1) ? 18 + tree(lengths, 32, 8) : 10 + tree(lengths, 16, 3);
  }

  /** @param {number} count */
  function distance(count) {
    const slot = tree(slots, Math.min(count - 2, 3) * 64, 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << bits;
    if (slot < 14) return base + 1 + reverseTree(near, base - slot, bits);
    return base + 1 + direct(bits - 4) * 16 + reverseTree(low, 0, 4);
  }

  /** @type {(latest: number, replaced: number) => void} */
  function remember(latest, replaced) {
    for (let at = replaced; at > 0; at--) recent[at] = recent[at - 1];
    recent[0] = latest;
  }

  // The state sums up the last few steps. It is 7 or more after a copy.
  for (let at = known.length, state = 0; at < out.length; ) {
    let count = 0;
    if (!bit(isCopy, state)) {
      out[at] = literal(at++, state >= 7);
      state = state < 10 ? Math.max(0, state - 3) : state - 6;
    } else if (!bit(isRepeat, state)) {
      count = length(newLengths);
      remember(distance(count), 3);
      state = state < 7 ? 7 : 10;
    } else {
      const age = bit(isOlder, state) && (bit(isThird, state) ? 2 + bit(isFourth, state) : 1);
      remember(recent[age], age);
      count = age || bit(isLong, state) ? length(repeatLengths) : 1;
      state = state >= 7 ? 11 : count === 1 ? 9 : 8;
    }
    for (const end = at + count; at < end; at++) out[at] = out[at - recent[0]];
  }
  return out;
}
