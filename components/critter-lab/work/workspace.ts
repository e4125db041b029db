import { LIMITS, type SourceFile } from "../../../engine/languages/mod.ts";
import type { Draft, DraftStore } from "./drafts.ts";
import { findNameFault, sameFiles, TOO_MANY_FILES } from "./files.ts";
import { mergeFiles } from "./merge.ts";

/** A line under the editor that tells what has happened, and may offer a way on or back. */
export interface Notice {
  text: string;
  action?: { label: string; run(): void };
  /** A text to show in a field, for copying by hand. */
  toCopy?: string;
  /** Whether it goes with the next edit, which its action would take back, or its link would lack. */
  isFleeting?: boolean;
}

/** What has changed: what is shown, the text or name of a file, or the files as a whole. */
export type WorkspaceChange = "view" | "text" | "files";

/** A lab's files. Every change is saved at once, and one that would take work away leaves the old draft behind. */
export class Workspace {
  files: readonly SourceFile[];
  /** The name of the file in view. */
  current: string;
  notice?: Notice;
  readonly starter: readonly SourceFile[];
  /** Left out where nothing can be edited. */
  readonly drafts?: DraftStore;
  readonly #onChange: (change: WorkspaceChange) => void;

  constructor(
    starter: readonly SourceFile[],
    drafts: DraftStore | undefined,
    onChange: (change: WorkspaceChange) => void,
  ) {
    const draft = drafts?.resume();
    this.starter = starter;
    this.drafts = drafts;
    this.files = draft?.files.length ? draft.files : starter;
    this.current = this.files[0].name;
    this.#onChange = onChange;
    const newer = drafts?.newerThan(draft);
    if (newer) this.notice = this.#offer(newer);
  }

  get isEdited(): boolean {
    return !sameFiles(this.files, this.starter);
  }

  /** The file in view. */
  get file(): SourceFile {
    return this.#find(this.current)!;
  }

  select(name: string): void {
    if (!this.#find(name)) return;
    this.current = name;
    this.#onChange("view");
  }

  tell(notice?: Notice): void {
    this.notice = notice;
    this.#onChange("view");
  }

  edit(file: SourceFile): void {
    this.#save(this.files.map((old) => old.name === file.name ? file : old), "text");
  }

  /** Adds an empty file. Returns why not, if it cannot. */
  add(name: string): string | undefined {
    const fault = findNameFault(name, this.files);
    if (fault) return fault;
    this.current = name;
    this.#save([...this.files, { name, text: "" }], "text");
  }

  /** Renames the file in view. Returns why not, if it cannot. */
  rename(name: string): string | undefined {
    const renamed = this.file;
    const fault = findNameFault(name, this.files.filter((file) => file !== renamed));
    if (fault) return fault;
    this.current = name;
    this.#save(this.files.map((file) => file === renamed ? { ...file, name } : file), "text");
  }

  /** Deletes the file in view, unless it is the last. */
  remove(): void {
    const removed = this.file;
    const index = this.files.indexOf(removed);
    if (this.files.length === 1) return;
    const undo = { label: "Undo", run: () => this.#restore(removed, index) };
    this.#replace(this.files.toSpliced(index, 1), { text: `Deleted ${removed.name}.`, action: undo });
  }

  /** Adds files from outside, in place of those that they are copies of, and of an untouched `sample`. */
  open(opened: readonly SourceFile[], sample: readonly SourceFile[] = []): void {
    const own = this.files.filter((file) => !sample.some(({ text }) => text === file.text));
    const { files, added, displaced } = mergeFiles(own, opened);
    if (files.length > LIMITS.files) return this.tell({ text: TOO_MANY_FILES });
    const what = added.length > 1 ? `${added.length} files` : added[0].name;
    const hasDisplacedWork = this.isEdited && displaced.length > 0;
    this.current = added[0].name;
    this.swap(files, `Opened ${what}.${hasDisplacedWork ? " Your earlier code is under File, Other drafts." : ""}`);
  }

  /** Goes on with other files, says so, and offers to undo that. */
  swap(files: readonly SourceFile[], text: string): void {
    const before = this.files;
    this.#replace(files, { text, action: { label: "Undo", run: () => this.#replace(before) }, isFleeting: true });
  }

  /** Deletes one of the other drafts, and offers to undo that. */
  discard(draft: Draft): void {
    const bringBack = this.drafts!.discard(draft);
    const undo = (): void => {
      bringBack();
      this.tell();
    };
    this.tell({ text: "Deleted that draft.", action: { label: "Undo", run: undo } });
  }

  #find(name: string): SourceFile | undefined {
    return this.files.find((file) => file.name === name);
  }

  #offer({ files, link }: Draft): Notice {
    return {
      text: `You have newer work on this, ${link ? "which began from a link" : "from another tab or address"}.`,
      action: { label: "Open it", run: () => this.swap(files, "Opened the newer draft.") },
    };
  }

  #restore(file: SourceFile, index: number): void {
    const fault = findNameFault(file.name, this.files);
    if (fault) return this.tell({ text: `${fault} The deleted one is under File, Other drafts.` });
    this.current = file.name;
    this.notice = undefined;
    this.#save(this.files.toSpliced(index, 0, file), "files");
  }

  #replace(files: readonly SourceFile[], notice?: Notice): void {
    this.files = files;
    this.notice = notice;
    if (!this.#find(this.current)) this.current = files[0].name;
    this.drafts?.branch(this.isEdited ? files : []);
    this.#onChange("files");
  }

  #save(files: readonly SourceFile[], change: WorkspaceChange): void {
    this.files = files;
    if (this.notice?.isFleeting) this.notice = undefined;
    this.drafts?.save(this.isEdited ? files : []);
    this.#onChange(change);
  }
}
