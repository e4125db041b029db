import { LIMITS, needsJava, type SourceFile } from "../../engine/languages/mod.ts";
import type { Drafts, StoredDraft } from "./drafts.ts";
import { refusal, sameFiles } from "./files.ts";

/** A line under the editor that tells what has happened, and may offer a way back. */
export interface Notice {
  text: string;
  action?: { label: string; run(): void };
}

/** What has changed: what is shown, the text or name of a file, or the files as a whole. */
export type Change = "view" | "text" | "files";

/** A lab's files. Every change is saved at once, and one that would take work away leaves the old draft behind. */
export class Workspace {
  files: readonly SourceFile[];
  /** The name of the file in view. */
  current: string;
  notice?: Notice;
  readonly starter: readonly SourceFile[];
  /** Left out where nothing can be edited. */
  readonly drafts?: Drafts;
  readonly #onChange: (change: Change) => void;

  constructor(starter: readonly SourceFile[], drafts: Drafts | undefined, onChange: (change: Change) => void) {
    const saved = drafts?.resume()?.files;
    this.starter = starter;
    this.drafts = drafts;
    this.files = saved?.length ? saved : starter;
    this.current = this.files[0].name;
    this.#onChange = onChange;
  }

  get edited(): boolean {
    return !sameFiles(this.files, this.starter);
  }

  get file(): SourceFile {
    return this.files.find(({ name }) => name === this.current)!;
  }

  select(name: string): void {
    this.current = name;
    this.#onChange("view");
  }

  tell(notice?: Notice): void {
    this.notice = notice;
    this.#onChange("view");
  }

  edit(file: SourceFile): void {
    this.#keep(this.files.map((old) => old.name === file.name ? file : old));
  }

  /** Adds an empty file, or renames the one in view. Returns why not, if it cannot. */
  name(name: string, isNew: boolean): string | undefined {
    const old = isNew ? undefined : this.file, problem = refusal(name, this.files.filter((file) => file !== old));
    if (problem) return problem;
    this.current = name;
    this.#keep(
      old ? this.files.map((file) => file === old ? { ...old, name } : file) : [...this.files, { name, text: "" }],
    );
  }

  /** Adds files. They replace those of the same name, those in another language, and an untouched `sample`. */
  open(files: readonly SourceFile[], sample?: SourceFile): void {
    const opened = new Map(files.map((file) => [file.name, file])), isJava = needsJava(files);
    const stays = (old: SourceFile) =>
      !opened.has(old.name) && needsJava([old]) === isJava && old.text !== sample?.text;
    const all = [...this.files.filter(stays), ...opened.values()];
    if (all.length > LIMITS.files) return this.tell({ text: `A lab holds at most ${LIMITS.files} files.` });
    this.current = files[0].name;
    this.swap(all, `Opened ${files.length > 1 ? `${files.length} files` : files[0].name}.`);
  }

  /** Removes the file in view, unless it is the last. */
  remove(): void {
    const { current } = this, rest = this.files.filter(({ name }) => name !== current);
    if (rest.length) this.swap(rest, `Deleted ${current}.`);
  }

  /** Deletes one of the other drafts, and offers to undo that. */
  discard(draft: StoredDraft): void {
    const restore = this.drafts!.discard(draft);
    this.tell({ text: "Deleted that draft.", action: { label: "Undo", run: () => (restore(), this.tell()) } });
  }

  /** Goes on with other files. With a `report`, it offers to undo that. */
  swap(files: readonly SourceFile[], report?: string): void {
    const before = this.files;
    this.files = files;
    if (!this.file) this.current = files[0].name;
    this.drafts?.branch(this.edited ? files : []);
    this.notice = report ? { text: report, action: { label: "Undo", run: () => this.swap(before) } } : undefined;
    this.#onChange("files");
  }

  #keep(files: readonly SourceFile[]): void {
    this.files = files;
    this.drafts?.save(this.edited ? files : []);
    this.#onChange("text");
  }
}
