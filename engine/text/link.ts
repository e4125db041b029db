// The text of a `replay` attribute. Version 1 is "1." and then, in base64url, the UTF-8 of the JSON array
// [rules, options, inputs, steps, checksum].
import { fail, oneOf, whole } from "../core/errors.ts";
import { MAX_AGENTS } from "../core/population.ts";
import { type RunRecord, worlds } from "../mod.ts";

/** The most characters that a replay may have: as many as a browser takes in an address. */
export const MAX_REPLAY = 2_000_000;

function checkLength(text: string): string {
  whole("replay", text.length, 0, MAX_REPLAY, "a replay's length");
  return text;
}

/** JSON data as base64url, which needs no escaping in an attribute, an address or a shell. */
export function pack(data: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}

/** The reverse of `pack`. It throws if the text is damaged. */
export function unpack(text: string): unknown {
  const bytes = Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** A record as the text of a `replay` attribute. */
export function encodeReplay({ rules, options, inputs, steps, checksum }: RunRecord): string {
  return checkLength("1." + pack([rules, options, inputs, steps, checksum]));
}

/**
 * The record in a replay's text, or in a link or tag that holds one; a record itself passes too.
 * Users' species need not be known yet. The engine's `replay` checks the rest.
 */
export function decodeReplay(value: unknown): RunRecord {
  let record = value as RunRecord, added = 0;
  const text = typeof value === "string" && checkLength(value.replace(/^[^]*?replay="?|["&][^]*|\s/g, ""));
  const version = text ? parseInt(text) : record?.version;
  if (version > 1) fail("replay", `a replay of version ${version} needs a newer critter-world`);
  try {
    if (text) {
      const [rules, options, inputs, steps, checksum] = unpack(/^1\.(.*)/.exec(text)![1]) as never[];
      record = { version: 1, rules, options, inputs, steps, checksum };
    }
    oneOf("rules", record.rules, Object.keys(worlds));
    for (const input of record.inputs) if (input[1] === "add") added += Math.abs(input[3]);
  } catch {
    fail("replay", "this replay is damaged or cut short; copy it again");
  }
  // A step's inputs are carried out in one go.
  whole("replay", added, 0, MAX_AGENTS, "the number of agents that a replay adds");
  return record;
}
