import { closest } from "../../core/mod.ts";

/** " Did you mean …?", or nothing. */
export function didYouMean(word: string, names: Iterable<string>, before = "", after = ""): string {
  const name = closest(word, names);
  return name ? ` Did you mean ${before}${name}${after}?` : "";
}

/** "a, b or c". */
export function either(words: readonly string[]): string {
  return words.length > 1 ? `${words.slice(0, -1).join(", ")} or ${words.at(-1)}` : words.join("");
}

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
