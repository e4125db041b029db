// assignment.yaml, as values that know their lines.
import { isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";
import { Failure } from "../executor/mod.ts";
import type { Located } from "../grading/mod.ts";

export const SETTINGS_FILE = "assignment.yaml";

/** One value of the file, which can be read as text, a list or a table. */
export class Setting {
  /** Such as "assignment.yaml:12". */
  readonly where: string;
  #node: unknown;
  #lines: LineCounter;

  constructor(node: unknown, lines: LineCounter, at: unknown = node) {
    this.#node = node;
    this.#lines = lines;
    this.where = `${SETTINGS_FILE}:${lines.linePos((at as Node | null)?.range?.[0] ?? 0).line || 1}`;
  }

  /** As it would be typed after a flag. */
  get text(): string {
    if (isScalar(this.#node)) return `${this.#node.value ?? ""}`.normalize().trim();
    if (isSeq(this.#node)) return this.list().map(({ value }) => value).join(", ");
    return Array.from(this.table(), ([key, { text }]) => `${key}: ${text}`).join(", ");
  }

  /** The items of a list, or of text with commas in it. */
  list(): Located<string>[] {
    if (!isSeq(this.#node)) {
      const items = this.text.split(/[,;\n]/).map((item) => item.trim());
      return items.filter(Boolean).map((value) => ({ value, where: this.where }));
    }
    const items = this.#node.items.map((item) => new Setting(item, this.#lines));
    return items.map(({ text, where }) => ({ value: text, where })).filter(({ value }) => value);
  }

  table(): Map<string, Setting> {
    const node = this.#node;
    if (node === null || (isScalar(node) && !node.value)) return new Map();
    if (!isMap(node)) this.fail('write a name, a colon, a space and a value on each line, as in "bird: 10"');
    const table = new Map<string, Setting>();
    for (const { key, value } of node.items) {
      const name = new Setting(key, this.#lines).text;
      table.set(name, new Setting(value, this.#lines, key));
    }
    return table;
  }

  fail(message: string): never {
    throw new Failure(`${this.where}: ${message}`);
  }
}

/**
 * The settings that have a value, and the keys of all, spelled as flags are: `timeLimit` and `Time limit` are
 * `time-limit`.
 * @throws {Failure} with the line.
 */
export function parseSettings(text: string): Map<string, Setting> {
  const lines = new LineCounter();
  // In this schema every value is text, so that a species can be called "no", and 1.10 stays as it was typed.
  const options = { schema: "failsafe", lineCounter: lines, prettyErrors: false };
  const { contents, errors: [error] } = parseDocument(text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "), options);
  if (error) {
    const hint = error.code === "BLOCK_AS_IMPLICIT_KEY" ? ". Put quotes around a value that holds a colon" : "";
    throw new Failure(`${SETTINGS_FILE}:${lines.linePos(error.pos[0]).line}: ${error.message}${hint}`);
  }
  const settings = new Map<string, Setting>();
  for (const [key, setting] of new Setting(contents, lines).table()) {
    const flag = key.replace(/^-+/, "").replace(/([a-z])([A-Z])|[\s_]+/g, "$1-$2").toLowerCase();
    if (settings.has(flag)) setting.fail(`${flag} is given twice`);
    settings.set(flag, setting);
  }
  return settings;
}
