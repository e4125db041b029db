// A lab's share link is "c2.", then its contents and, if it has a run, a dot and that run as the other elements write
// it. The contents are JSON, in UTF-8, zlib and base64url. In version 1 they were only the files, as [name, text] pairs.
import { fail } from "../../core/mod.ts";
import type { SourceFile } from "../../languages/mod.ts";
import type { RunRecord } from "../../mod.ts";
import { decodeReplay, encodeReplay, fromBase64Url, MAX_REPLAY, toBase64Url } from "../../text/mod.ts";

/** What a share link carries. */
export interface LabLink {
  /** The lab's `rules`. If one of the files defines a world, that one counts. */
  rules: string;
  /** The code as it was in the editor, whether or not it compiles. */
  files: readonly SourceFile[];
  /** The instructor's checks, and the code that the exercise supplies. */
  checks: readonly SourceFile[];
  support: readonly SourceFile[];
  /** The lab's attributes that set its world up, as `parseWorld` reads them. */
  attributes: Readonly<Record<string, unknown>>;
  /** The run of exactly this code, if it had been run. */
  record?: RunRecord;
}

type Contents = Omit<LabLink, "record">;

const VERSION = 2;
/** The most that the contents may unpack to: enough for the largest program, in any script. */
const MAX_BYTES = 4_000_000;
const MAX_FILES = 200;
const LINK = /(?:^|(?:lab|replay)=["“”']?)c(\d+)\.([\w-]*)(?:\.(\d+\.[\w-]*))?/;
const DAMAGED = "this link is damaged or cut short; copy it again";
const TOO_LONG = "this link's code is too long";

/** Whether a text is a lab's link, or an address, tag or message that holds one. */
export function isLabLink(text: unknown): text is string {
  return typeof text === "string" && LINK.test(text.trim());
}

/** The text that follows `#lab=` in a link, and that the `replay` attribute takes. */
export async function writeLabLink({ record, ...contents }: LabLink): Promise<string> {
  const json = new Blob([JSON.stringify({ ...contents, hasRun: !!record })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const run = record ? `.${encodeReplay(record)}` : "";
  const link = `c${VERSION}.${toBase64Url(new Uint8Array(packed))}${run}`;
  if (json.size > MAX_BYTES || link.length > MAX_REPLAY) fail("replay", "this code is too long for a link");
  return link;
}

/**
 * Reads what `writeLabLink` wrote, also from a whole address or a message, and also after an e-mail has wrapped it.
 * @throws {OptionError} if it is damaged, too large or from a later version.
 */
export async function readLabLink(text: string): Promise<LabLink> {
  if (text.length > 2 * MAX_REPLAY) fail("replay", "this link is too long");
  try {
    return await readUnbroken(text.trim());
  } catch {
    return await readUnbroken(text.replace(/\s/g, ""));
  }
}

async function readUnbroken(text: string): Promise<LabLink> {
  const [, version, packed = "", run] = LINK.exec(text) ?? [];
  if (Number(version) > VERSION) fail("replay", `a link of version ${version} needs a newer critter-world`);
  const data = await unpack(packed);
  if (version === "1") return fromVersion1(data, run);
  const { rules, files, checks, support, attributes, hasRun } = Object(data);
  if (hasRun && !run) fail("replay", DAMAGED);
  const contents = checked({ rules, files, checks, support, attributes });
  return run ? { ...contents, record: decodeReplay(run) } : contents;
}

function fromVersion1(pairs: unknown, run?: string): LabLink {
  if (!run || !Array.isArray(pairs) || !pairs.every(Array.isArray)) fail("replay", DAMAGED);
  const record = decodeReplay(run);
  const files = pairs.map(([name, text]) => ({ name, text }));
  return { ...checked({ rules: record.rules, files, checks: [], support: [], attributes: {} }), record };
}

function checked(contents: Contents): Contents {
  const { rules, files, checks, support, attributes } = contents;
  const hasWorld = typeof rules === "string" && attributes === Object(attributes);
  if (!hasWorld || ![files, checks, support].every(isFileList) || !files.length) fail("replay", DAMAGED);
  return contents;
}

function isFileList(files: readonly SourceFile[]): boolean {
  if (!Array.isArray(files) || files.length > MAX_FILES) return false;
  const areWhole = files.every((file) => typeof file?.name === "string" && typeof file.text === "string");
  return areWhole && new Set(files.map(({ name }) => name)).size === files.length;
}

/** The JSON in packed contents. It stops unpacking at the limit. */
async function unpack(packed: string): Promise<unknown> {
  let size = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output): void {
      size += chunk.length;
      if (size > MAX_BYTES) output.error(new RangeError(TOO_LONG));
      else output.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([fromBase64Url(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(bytes.pipeThrough(limiter)).json();
  } catch {
    fail("replay", size > MAX_BYTES ? TOO_LONG : DAMAGED);
  }
}
