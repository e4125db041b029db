// A folder "1234-5678 - Ada Lovelace - Oct 9, 2026 1104 PM" for each attempt, or files with " - Ant.java" after that.
import type { Entry } from "../tree.ts";
import { matching, type Platform, type Upload } from "./platform.ts";

const DATE = String.raw`(?<date>(?:(?! - ).)*\d{4}(?:(?! - ).)*?)`;
const TIME = String.raw`(?<hour>\d\d?)[_:.h]?(?<minute>\d\d)(?:\s?(?<half>[ap])\.?m\.?)?`;
const NAME = RegExp(String.raw`^(?<id>\d+)-\d+ - (?<student>.+?) ?- ${DATE}\s${TIME}(?: - (?<file>.+))?$`, "i");
const LOCALES = ["en", "fr", "es", "pt", "nl", "de"];

export const brightspace: Platform = {
  name: "Brightspace",
  index: "index.html",
  recognize(entries: Entry[]): Upload[] {
    const matches = matching(entries, NAME);
    const months = matches.length ? monthNames() : [];
    return matches.map(({ entry, parts }) => {
      return { entry, student: parts.student, id: parts.id, file: parts.file, attempt: timeOf(parts, months) };
    });
  },
};

/** For each month, its names in the languages that we know. */
function monthNames(): string[][] {
  const formats = LOCALES.map((locale) => new Intl.DateTimeFormat(locale, { month: "long", timeZone: "UTC" }));
  return Array.from(
    { length: 12 },
    (_, month) => formats.map((each) => each.format(Date.UTC(2000, month)).toLowerCase()),
  );
}

function timeOf({ date, hour, minute, half }: Record<string, string>, months: string[][]): number {
  const word = /\p{L}{3,}/u.exec(date)?.[0].toLowerCase();
  const month = months.findIndex((names) => word && names.some((name) => name.startsWith(word)));
  if (month < 0) return NaN;
  const year = Number(/\d{4}/.exec(date));
  const day = Number(/\b\d\d?\b/.exec(date));
  const afternoon = half?.toLowerCase() === "p" ? 12 : 0;
  return Date.UTC(year, month, day, half ? Number(hour) % 12 + afternoon : Number(hour), Number(minute));
}
