// Published seeds depend on every bit of these functions. The pinned checksums in the tests guard them.

/** Scrambles 32 bits, one to one, differently for each key. */
export function mix(bits: number, key: number): number {
  bits = Math.imul(bits, 0x735a2d97);
  bits = Math.imul(bits ^ (bits >>> 16) ^ key, 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Hashes text to 32 bits. Different salts give unrelated hashes. */
export function hashText(text: string, salt: number): number {
  let hash = salt;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

/**
 * The natural logarithm for 2⁻³¹ ≤ x ≤ 1, to six digits; below that, some number under -21.
 * `Math.log` may differ between browsers, and the four basic operations may not.
 */
export function portableLog(x: number): number {
  const doublings = Math.clz32(x * (2 ** 32 - 1));
  const scaled = x * ((1 << doublings) >>> 0);
  const ratio = (scaled - 1) / (scaled + 1);
  const square = ratio * ratio;
  const series = 1 + square * (1 / 3 + square * (1 / 5 + square * (1 / 7 + square * (1 / 9 + square * (1 / 11)))));
  return 2 * ratio * series - doublings * Math.LN2;
}
