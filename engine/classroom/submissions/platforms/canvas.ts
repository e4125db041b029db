// lovelaceada_LATE_1234_567890_Ant.java, or lovelaceada_1234_link.html for a handed-in address or text.
import { type Entry, groupBy, stemOf } from "../tree.ts";
import { matching, type Platform, type Upload } from "./platform.ts";

const ENDING = String.raw`(?:(?<upload>\d+)_(?<file>.+)|(?<page>(?:text|link)\.html))$`;
const NAMED = RegExp(String.raw`^(?<student>\S+?)_(?<late>LATE_)?(?<id>\d+)_${ENDING}`, "i");
const ANONYMOUS = RegExp(String.raw`^(?<early>LATE_)?anon_(?<late>LATE_)?(?<id>[a-z\d]{5})_${ENDING}`, "i");
const YEAR = /^20\d\d$/;

type Match = ReturnType<typeof matching>[number];

export const canvas: Platform = {
  name: "Canvas",
  recognize(entries: Entry[]): Upload[] {
    const anonymous = matching(entries, ANONYMOUS);
    if (anonymous.length) return anonymous.map(toUpload);
    const named = matching(entries, NAMED);
    return named.length && areSurelyCanvas(named) ? named.map(toUpload) : [];
  },
};

function toUpload({ entry, parts }: Match): Upload {
  const { student = "anon", id, early, late, file, page } = parts;
  return { entry, student, id, late: Boolean(early ?? late), file: file ?? page };
}

/** Names such as hw_2027_1_ada.ts and hw_2027_2_bob.ts must not make one student of a whole class. */
function areSurelyCanvas(matches: Match[]): boolean {
  const files = matches.filter(({ parts }) => parts.upload);
  const idsAreStudents = decides(matches, ({ parts }) => parts.id, ({ parts }) => parts.student);
  // A zip archive may have been unpacked beside itself.
  const uploadsAreFiles = decides(files, ({ parts }) => parts.upload, ({ entry }) => stemOf(entry));
  if (!idsAreStudents || !uploadsAreFiles) return false;
  if (groupBy(matches, ({ parts }) => parts.student).size > 1) return true;
  const uploadsAreCounted = files.some(({ parts }) => Number(parts.upload) < 100);
  return !uploadsAreCounted && !matches.some(({ parts }) => YEAR.test(parts.id) && !parts.late);
}

/** Whether the matches that share a key also share a value. */
function decides(matches: Match[], keyOf: (match: Match) => string, valueOf: (match: Match) => string): boolean {
  return [...groupBy(matches, keyOf).values()].every((group) => groupBy(group, valueOf).size === 1);
}
