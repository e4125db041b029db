// A lab's share link, which needs no DOM. Version 1 is "c1.", then the code, a dot, and the run as the other elements
// write it. The code is base64url of the zlib-compressed UTF-8 of the JSON array [[name, text], …].
import { Unzlib, zlibSync } from "fflate";
import type { SourceFile } from "../../engine/languages/program.ts";
import { fail } from "../../engine/core/errors.ts";
import type { RunRecord } from "../../engine/mod.ts";
import { decodeReplay, encodeReplay, MAX_REPLAY } from "../../engine/text/mod.ts";

/** What a share link carries. */
export interface LabLink {
  files: SourceFile[];
  record: RunRecord;
}

/** The most that a link's code may unpack to: enough for the largest program, in any script. */
const MAX_BYTES = 4_000_000, MAX_FILES = 200;
/** A slice of this length cannot unpack to more than a few megabytes. */
const SLICE = 4096;
const LINK = /(?:^|(?:lab|replay)=["“”']?)c(\d+)\.([\w-]*)\.?([\w.-]*)/;

/** Whether a text is a lab's link, or an address or tag that holds one. */
export function isLabLink(text: unknown): text is string {
  return typeof text === "string" && LINK.test(text.trim());
}

/** The text that follows `#lab=` in a link, and that the `replay` attribute takes. */
export function writeLabLink({ files, record }: LabLink): string {
  const json = new TextEncoder().encode(JSON.stringify(files.map(({ name, text }) => [name, text])));
  const base64 = btoa(Array.from(zlibSync(json, { level: 9 }), (byte) => String.fromCharCode(byte)).join(""));
  const link = `c1.${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}.${encodeReplay(record)}`;
  if (json.length > MAX_BYTES || link.length > MAX_REPLAY) fail("replay", "this code is too long for a link");
  return link;
}

/**
 * Reads what `writeLabLink` wrote, also from a whole address, and also after an e-mail has wrapped it.
 * @throws {OptionError} if it is damaged, too large or from a later version.
 */
export function readLabLink(text: string): LabLink {
  if (text.length > 2 * MAX_REPLAY) fail("replay", "this link is too long");
  const [, version, code, run] = LINK.exec(text.replace(/\s/g, "")) ?? [];
  if (+version > 1) fail("replay", `a link of version ${version} needs a newer critter-world`);
  return { files: readFiles(code), record: decodeReplay(run.replace(/\.$/, "")) };
}

function readFiles(code: string): SourceFile[] {
  let size = 0, json = "";
  try {
    const bytes = Uint8Array.from(atob(code.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
    const decoder = new TextDecoder();
    const unzip = new Unzlib((chunk) => {
      size += chunk.length;
      json += decoder.decode(chunk, { stream: true });
    });
    for (let at = 0; at < bytes.length && size <= MAX_BYTES; at += SLICE) {
      unzip.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
    }
    const files = (JSON.parse(json) as string[][]).map(([name, text]) => ({ name, text }));
    const isWhole = files.every(({ name, text }) => typeof name === "string" && typeof text === "string");
    const names = new Set(files.map(({ name }) => name));
    if (isWhole && names.size === files.length && names.size && names.size <= MAX_FILES) return files;
  } catch {
    // Reported below.
  }
  fail(
    "replay",
    size > MAX_BYTES ? "this link's code is too long" : "this link is damaged or cut short; copy it again",
  );
}
