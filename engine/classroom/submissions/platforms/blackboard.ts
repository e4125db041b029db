// Critters_alovelace_attempt_2026-10-05-23-04-11_Ant.java, and a receipt whose name ends in ".txt" after the time.
import { type Entry, isFolder, textOf } from "../tree.ts";
import { matching, type Platform, type Upload } from "./platform.ts";

// The word "attempt" is in the course's language.
const NAME = /^(?<owner>.+?_.+?)_\p{L}+_(?<time>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/u;
const RECEIPT_HEADING = /^[^:\n]+: *(?<student>.+) \((?<id>[^()\n]+)\)/;
const MAX_RECEIPT_BYTES = 2 ** 23;

export const blackboard: Platform = {
  name: "Blackboard",
  async recognize(entries: Entry[]): Promise<Upload[]> {
    const matches = matching(entries, NAME);
    const title = sharedTitle(matches.map(({ parts }) => parts.owner));
    const signers = new Map<string, Record<string, string>>();
    for (const { entry, parts: { owner, file } } of matches) {
      if (file || isFolder(entry) || entry.size > MAX_RECEIPT_BYTES) continue;
      const signer = RECEIPT_HEADING.exec(await textOf(entry))?.groups;
      if (signer && owner.endsWith(`_${signer.id}`)) signers.set(owner, signer);
    }
    return matches.map(({ entry, parts: { owner, time, file = "receipt.txt" } }) => {
      const { id = owner.slice(title.length), student = id } = signers.get(owner) ?? {};
      return { entry, student: student.normalize(), id, file, attempt: Number(time.replaceAll("-", "")) };
    });
  },
};

/** Both a title and a user's name may hold underscores. The title is what all have in common. */
function sharedTitle([first = "", ...others]: string[]): string {
  let title = first;
  do {
    title = title.slice(0, title.slice(0, -1).lastIndexOf("_") + 1);
  } while (!others.every((owner) => owner.startsWith(title)));
  return title;
}
