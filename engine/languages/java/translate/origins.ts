import type { Program } from "../../program.ts";
import type { Place } from "../errors.ts";

/** Marks in the growing code that become its lines' origins. Literals hold control characters only as escapes. */
export class Origins {
  #marks: { at: Place; name?: string }[] = [];

  /** Starts a line that comes from this place. A `name` puts the line among the program's `places`. */
  mark(at: Place, name?: string): string {
    return `\n\0${this.#marks.push({ at, name }) - 1}\0`;
  }

  /** Takes the marks out of the finished code. */
  resolve(marked: string): Pick<Program, "code" | "origins" | "places"> {
    const origins: Program["origins"] = [], places: Record<string, number> = {};
    const lines = marked.split("\n").map((line, index) => {
      const [plain, number, rest] = line.split("\0"), mark = this.#marks[Number(number)];
      origins.push(mark?.at.file ? [mark.at.file, mark.at.line] : null);
      if (mark?.name) places[mark.name] = index + 1;
      return rest ?? plain;
    });
    return { code: lines.join("\n"), origins, places };
  }
}
