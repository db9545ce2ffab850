/* exported gunzip */

/**
 * Unpacks a gzip file with no name or comment (RFC 1951 and 1952), for Safari before 16.4.
 * @param {Uint8Array} packed
 */
function gunzip(packed) {
  const out = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 4, true));
  let from = 80, to = 0; // in bits, past the header; in bytes
  const peek = (/** @type {number} */ count) => {
    const at = from >> 3;
    if (at >= packed.length) throw new Error("the packed program is cut short");
    return ((packed[at] | packed[at + 1] << 8 | packed[at + 2] << 16) >> (from & 7)) & ((1 << count) - 1);
  };
  const bits = (/** @type {number} */ count) => {
    const value = peek(count);
    from += count;
    return value;
  };

  /**
   * Returns the reader of the Huffman code whose symbols have these lengths.
   * @param {number[]} lengths
   */
  function decoder(lengths) {
    const longest = Math.max(...lengths), table = new Uint16Array(1 << longest);
    for (let length = 1, code = 0; length <= longest; length++, code *= 2) {
      lengths.forEach((own, symbol) => {
        if (own !== length) return;
        let reversed = 0;
        for (let bit = 0; bit < length; bit++) reversed = reversed << 1 | (code >> bit & 1);
        for (let i = reversed; i < table.length; i += 1 << length) table[i] = symbol;
        code++;
      });
    }
    return () => {
      const symbol = table[peek(longest)];
      from += lengths[symbol] || 1;
      return symbol;
    };
  }

  const repeated = (/** @type {number} */ value, /** @type {number} */ count) => Array(count).fill(value);
  const fixedLengths = () => [[...repeated(8, 144), ...repeated(9, 112), ...repeated(7, 24), ...repeated(8, 8)], repeated(5, 30)];
  function sentLengths() {
    const literals = bits(5) + 257, distances = bits(5) + 1, first = repeated(0, 19);
    /** @type {number[]} */
    const lengths = [];
    for (const symbol of [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15].slice(0, bits(4) + 4)) first[symbol] = bits(3);
    for (const next = decoder(first); lengths.length < literals + distances;) {
      const symbol = next();
      if (symbol < 16) lengths.push(symbol);
      else if (symbol === 16) lengths.push(...repeated(lengths[lengths.length - 1], bits(2) + 3));
      else lengths.push(...repeated(0, symbol === 17 ? bits(3) + 3 : bits(7) + 11));
    }
    return [lengths.slice(0, literals), lengths.slice(literals)];
  }

  /**
   * Lengths and distances come in groups of symbols, each with one more extra bit than the last.
   * @param {number} symbol
   * @param {number} group
   */
  function span(symbol, group) {
    const extra = Math.floor(symbol / group) - 1;
    return extra < 1 ? symbol : ((group + symbol % group) << extra) + bits(extra);
  }

  for (let last = 0; !last;) {
    last = bits(1);
    const kind = bits(2);
    if (kind === 0) {
      from = (from + 7) & ~7;
      const count = bits(16), start = (from >> 3) + 2;
      out.set(packed.subarray(start, start + count), to);
      to += count;
      from = 8 * (start + count);
      continue;
    }
    const [literal, distance] = (kind === 1 ? fixedLengths() : sentLengths()).map(decoder);
    for (let symbol = literal(); symbol !== 256; symbol = literal()) {
      if (symbol < 256) {
        out[to++] = symbol;
        continue;
      }
      const end = to + (symbol === 285 ? 258 : span(symbol - 257, 4) + 3), back = span(distance(), 2) + 1;
      for (; to < end; to++) out[to] = out[to - back];
    }
  }
  if (to !== out.length) throw new Error("the packed program is damaged");
  return out;
}
