// Ada Lovelace_1234_assignsubmission_file_Ant.java, or a folder for each kind of submission: …_file, …_onlinetext.
import { type Entry, isFolder } from "../tree.ts";
import { matching, type Platform, type Upload } from "./platform.ts";

const NAME = /^(?<student>.+?)_(?<id>\d+)_assignsubmission_[a-z]+_?(?<file>.*)$/i;

export const moodle: Platform = {
  name: "Moodle",
  recognize(entries: Entry[]): Upload[] {
    return matching(entries, NAME).map(({ entry, parts: { student, id, file } }) => {
      return { entry, student, id, file: isFolder(entry) ? undefined : file };
    });
  },
};
