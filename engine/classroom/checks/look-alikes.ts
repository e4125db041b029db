/** For each plain character, those that word processors, PDFs and character pickers put in its place. */
const LOOK_ALIKES: Record<string, string> = {
  "^": "∧ˆ˄Λ⌃⋀",
  v: "∨ˇ˅ν⌄⋁",
  V: "∨⋁Ѵ",
  "<": "‹˂〈⟨",
  ">": "›˃〉⟩",
  "/": "∕⁄",
  "\\": "∖⧵",
  "%": "⁒٪",
  "*": "∗⁎",
  "-": "–—−‐",
  '"': "“”",
  "'": "‘’",
  c: "с",
  e: "е",
  o: "оο",
  T: "ТΤ",
  S: "Ѕ",
  Z: "Ζ",
};

/** A sentence to add to a failure, if the two texts look the same but are not; else "". */
export function lookAlikeHint(actual: string, expected: string): string {
  const written = [...actual];
  const wanted = [...expected];
  const differing = [...wanted.keys()].filter((index) => written[index] !== wanted[index]);
  if (written.length !== wanted.length || differing.length === 0) return "";
  if (!differing.every((index) => looksLike(written[index], wanted[index]))) return "";
  const [index] = differing;
  const code = written[index].codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  return `. Your ${written[index]} (U+${code}) only looks like ${wanted[index]}: type that on the keyboard`;
}

function looksLike(written: string, wanted: string): boolean {
  return written.normalize("NFKC") === wanted || (LOOK_ALIKES[wanted]?.includes(written) ?? false);
}
