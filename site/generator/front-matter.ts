// The settings at the top of a page, as people really type them.
import { parse, YAMLError } from "yaml";

export interface FrontMatter {
  /** Its own text, with the two lines of dashes. Empty if the page has none. */
  readonly block: string;
  readonly title: string;
  readonly description: string;
  readonly section: string;
  readonly order: number;
  readonly layout: string;
  readonly draft: boolean;
  readonly problems: { line: number; message: string }[];
}

// The first line must look like a key, or this is a rule followed by text.
const FRONT_MATTER = /^\s*---[ \t]*\n((?:\s*(?:#.*\n\s*)*[\w-]+[ \t]*:[^]*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
// A first paragraph that was meant to keep the page private.
const STRAY_DRAFT = /^\s*(?:\S.*\n[ \t]*)*?(?:draft[ \t]*[:=]\W*(?:true|yes)|published[ \t]*[:=]\W*(?:false|no))\b/i;
const UNQUOTED_TEXT = /^(title|description|section)[ \t]*:[ \t]*([^\s"'|>].*)$/gim;
const CRAMPED_KEY = /^(order|layout|draft|published)[ \t]*:(?=\S)/gim;

export function readFrontMatter(text: string): FrontMatter {
  const [block = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  const problems: FrontMatter["problems"] = [];
  let fields: Record<string, unknown> = {};
  try {
    fields = parseFields(yaml);
  } catch (error) {
    const lineWithin = error instanceof YAMLError ? error.linePos?.[0].line : undefined;
    const [reason] = (error as Error).message.split(" at line");
    problems.push({ line: 1 + (lineWithin ?? 0), message: `front matter: ${reason}` });
  }

  function field(name: string): string {
    const value = fields[name];
    return typeof value === "string" ? value.trim() : "";
  }

  // A page that may be a draft stops the build, rather than be published.
  function flag(name: string, usual: boolean): boolean {
    if (/^(true|yes|on|1)$/i.test(field(name))) return true;
    if (/^(false|no|off|0)$/i.test(field(name))) return false;
    if (fields[name]) problems.push({ line: 1, message: `${name} must be true or false` });
    return usual;
  }

  const order = Number(field("order") || Infinity);
  if (Number.isNaN(order)) problems.push({ line: 1, message: "order must be a number, such as 3" });
  if (!block && STRAY_DRAFT.test(text)) {
    problems.push({ line: 1, message: 'to keep this page back, put "draft: true" between two lines of ---' });
  }
  return {
    block,
    title: field("title"),
    description: field("description"),
    section: field("section"),
    order,
    layout: field("layout").toLowerCase(),
    draft: flag("draft", false) || !flag("published", true),
    problems,
  };
}

function parseFields(yaml: string): Record<string, unknown> {
  // People write colons in titles without quotes, and leave out the space after a key.
  const tidied = yaml
    .replaceAll("\u00a0", " ")
    .replace(UNQUOTED_TEXT, (_, key, value) => `${key}: ${JSON.stringify(value.trim())}`)
    .replace(CRAMPED_KEY, "$1: ");
  const fields = parse(tidied, { schema: "failsafe", logLevel: "error" }) ?? {};
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key.toLowerCase(), value]));
}
