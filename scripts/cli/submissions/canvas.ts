// Canvas puts all students' files side by side, as lovelaceada_LATE_1234_567890_Ant.java.
const CANVAS_NAME = /^(?<student>[^_\d]+)(_late)?_(?<user>\d+)_(?<upload>\d+)_(?<file>.+)$/i;

/** One of several files that a student handed in. */
export interface Upload {
  /** Its name in the folder, and the name that the student gave it. */
  entry: string;
  file: string;
}

/** The uploads of each student who has several, by "name_id". Nothing, unless the names are surely Canvas's. */
export function groupUploads(entries: string[]): Map<string, Upload[]> {
  const uploads = entries.flatMap((entry) => {
    const { student, user, upload, file } = entry.normalize().match(CANVAS_NAME)?.groups ?? {};
    return file ? [{ entry, file, student, user, upload, owner: `${student}_${user}` }] : [];
  });
  const distinct = (key: "user" | "upload" | "owner") => new Set(uploads.map((each) => each[key])).size;
  // Names such as hw_2027_1_ada.ts and hw_2027_2_bob.ts must not make one student of a whole class.
  const hasStudents = uploads.some(({ student }) => student !== uploads[0].student);
  if (!hasStudents || distinct("user") < distinct("owner") || distinct("upload") < uploads.length) return new Map();
  const byOwner = new Map<string, Upload[]>();
  for (const upload of uploads) byOwner.set(upload.owner, [...byOwner.get(upload.owner) ?? [], upload]);
  return new Map([...byOwner].filter(([, own]) => own.length > 1));
}
