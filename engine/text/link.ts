// The text of a `replay` attribute. Version 1 is "1." and then, in base64url, the UTF-8 of the JSON array
// [rules, options, inputs, steps, checksum], with the revision of the rules after these if the record has one.
import { fail, MAX_AGENTS, whole } from "../core/mod.ts";
import type { RunRecord } from "../mod.ts";
import { fromBase64Url, toBase64Url } from "./base64.ts";

/** The most characters that a replay may have. */
export const MAX_REPLAY = 2_000_000;
/** The most characters of an address that every browser opens. Firefox sets the limit. */
export const MAX_ADDRESS = 1_000_000;

/** A record as the text of a `replay` attribute. */
export function encodeReplay({ rules, options, inputs, steps, checksum, revision }: RunRecord): string {
  const fields: unknown[] = [rules, options, inputs, steps, checksum];
  if (revision !== undefined) fields.push(revision);
  return checkLength("1." + toBase64Url(new TextEncoder().encode(JSON.stringify(fields))));
}

/**
 * The record in a replay's text, or in a link or tag that holds one; a record itself passes too.
 * Its world and species need not be known yet. The engine's `replay` checks the rest.
 */
export function decodeReplay(value: unknown): RunRecord {
  const text = typeof value === "string" ? checkLength(extractReplay(value)) : undefined;
  const version = text === undefined ? (value as RunRecord)?.version : parseInt(text);
  if (version > 1) fail("replay", `a replay of version ${version} needs a newer critter-world`);

  const record = text === undefined ? value as RunRecord : unpack(text);
  if (!hasShapeOfRecord(record)) fail("replay", "this replay is damaged or cut short; copy it again");
  let added = 0;
  for (const input of record.inputs) if (input[1] === "add") added += Math.abs(input[3]);
  whole("replay", added, 0, MAX_AGENTS, "the number of agents that a replay adds");
  return record;
}

function checkLength(text: string): string {
  whole("replay", text.length, 0, MAX_REPLAY, "a replay's length");
  return text;
}

/** Leaves out the link or tag around a replay, and the line breaks that an e-mail put into it. */
function extractReplay(text: string): string {
  return text.replace(/^[^]*?replay="?/, "").replace(/["&#][^]*/, "").replace(/\s/g, "");
}

function unpack(text: string): RunRecord | undefined {
  if (!text.startsWith("1.")) return undefined;
  try {
    const json = new TextDecoder().decode(fromBase64Url(text.slice(2)));
    const [rules, options, inputs, steps, checksum, revision] = JSON.parse(json);
    const record: RunRecord = { version: 1, rules, options, inputs, steps, checksum };
    return revision === undefined ? record : { ...record, revision };
  } catch {
    return undefined;
  }
}

function hasShapeOfRecord(record?: RunRecord): record is RunRecord {
  return typeof record?.rules === "string" && Object(record.options) === record.options &&
    Array.isArray(record.inputs) && record.inputs.every(Array.isArray);
}
