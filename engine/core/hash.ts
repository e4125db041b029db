// Published seeds depend on every bit of these functions. The pinned checksums in the tests guard them.

export const { imul } = Math;

/** Scrambles 32 bits, one to one, differently for each key. It is flat and short so that V8 can inline it. */
export function mix(bits: number, key: number): number {
  bits = imul(bits, 0x735a2d97);
  bits = imul(bits ^ bits >>> 16 ^ key, 0x21f0aaad);
  bits = imul(bits ^ bits >>> 15, 0x735a2d97);
  return bits ^ bits >>> 15;
}

/** Hashes text to 32 bits. Different salts give unrelated hashes. */
export function hashText(text: string, salt: number): number {
  for (let i = 0; i < text.length; i++) salt = mix(salt, text.charCodeAt(i));
  return salt;
}

/**
 * The natural logarithm for 2⁻³¹ ≤ x ≤ 1, to six digits; below that, some number under -21.
 * `Math.log` may differ between browsers;
 * the four basic operations may not.
 */
export function portableLog(x: number): number {
  const doublings = Math.clz32(x * (2 ** 32 - 1)), scaled = x * (1 << doublings >>> 0);
  const s = (scaled - 1) / (scaled + 1), t = s * s;
  return 2 * s * (1 + t * (1 / 3 + t * (1 / 5 + t * (1 / 7 + t * (1 / 9 + t * (1 / 11)))))) - doublings * Math.LN2;
}
