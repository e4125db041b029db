import type { Program } from "../../program/mod.ts";
import type { Place } from "../errors.ts";

/** Marks in the growing code that become its lines' origins. Literals hold control characters only as escapes. */
export class Origins {
  readonly #marks: { at: Place; name?: string }[] = [];

  /** Starts a line that comes from this place. A `name` puts the line among the program's `places`. */
  mark(at: Place, name?: string): string {
    this.#marks.push({ at, name });
    return `\n\0${this.#marks.length - 1}\0`;
  }

  /** Takes the marks out of the finished code. */
  resolve(marked: string): Pick<Program, "code" | "origins" | "places"> {
    const lines: string[] = [];
    const origins: Program["origins"] = [];
    const places: Record<string, number> = {};
    for (const line of marked.split("\n")) {
      const [unmarked, number, afterMark] = line.split("\0");
      const mark = this.#marks[Number(number)];
      lines.push(afterMark ?? unmarked);
      origins.push(mark?.at.file ? [mark.at.file, mark.at.line] : null);
      if (mark?.name) places[mark.name] = lines.length;
    }
    return { code: lines.join("\n"), origins, places };
  }
}
