import { sha256 } from "@noble/hashes/sha2.js";
import { toBase64Url } from "../../text/mod.ts";

export const DIGEST_LENGTH = 20;

/** A short name for a text, which no other text has. */
export function digest(text: string): string {
  return toBase64Url(sha256(new TextEncoder().encode(text))).slice(0, DIGEST_LENGTH);
}
