// Where a lab's files come from, and how they leave.
import { languageOf, LIMITS, type SourceFile } from "../../engine/languages/mod.ts";

/** The ending of each language's files. */
export const ENDINGS: Readonly<Record<string, string>> = { javascript: ".js", typescript: ".ts", java: ".java" };

/** The language of the first of these files. */
export function languageName([{ name }]: readonly SourceFile[]): string {
  return languageOf(name) === "java" ? "java" : /ts$/i.test(name) ? "typescript" : "javascript";
}

export function sameFiles(a: readonly SourceFile[], b: readonly SourceFile[]): boolean {
  return a.length === b.length && a.every(({ name, text }, index) => name === b[index].name && text === b[index].text);
}

/** A file with the line ends that the editor uses, and without a byte order mark. */
export function tidy({ name, text }: SourceFile): SourceFile {
  return { name, text: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
}

/** Why a file of this name cannot join the others, if it cannot. */
export function refusal(name: string, others: readonly SourceFile[]): string | undefined {
  if (!languageOf(name)) {
    return `${name} is not a source file: its name must end in .ts, .js or .java.`;
  }
  if (name.length > 200) return "A file's name can have at most 200 characters.";
  if (others.some((file) => file.name === name)) return `There is already a file named ${name}.`;
  if (others.length >= LIMITS.files) return `A lab holds at most ${LIMITS.files} files.`;
}

/** The `<script>` children of one type, without the page's indentation. */
export function readInline(host: Element, type: string): SourceFile[] {
  return [...host.querySelectorAll(`:scope > script[type="${type}" i]`)].map((script, index) => {
    const text = script.textContent.replace(/^\s*\n|\s+$/g, "");
    const indent = (text.match(/^[ \t]*(?=\S)/gm) ?? [""]).reduce((a, b) => b.length < a.length ? b : a);
    const name = script.getAttribute("filename")?.replace(/[“”‘’]/g, "").trim() ||
      `Critter${index ? index + 1 : ""}.ts`;
    return tidy({ name, text: text.replace(RegExp(`^${indent}`, "gm"), "") + "\n" });
  });
}

/** The URLs in an attribute, which spaces or commas part. */
export function splitUrls(urls?: string | null): string[] {
  return `${urls ?? ""}`.match(/[^\s,“”‘’]+/g) ?? [];
}

export function fetchFiles(urls?: string | null): Promise<SourceFile[]> {
  return Promise.all(
    splitUrls(urls).map(async (given) => {
      const url = new URL(given, document.baseURI);
      const response = await fetch(url).catch(() => {
        throw new Error(
          url.protocol === "file:"
            ? `a page opened from a file cannot read ${given}; put its code in a <script type="text/critter"> instead`
            : `${given} could not be fetched; a server at another origin must allow that (CORS)`,
        );
      });
      if (!response.ok) throw new Error(`${given} could not be fetched: the server answered ${response.status}`);
      return await readBlob(decodeURIComponent(url.pathname.split("/").pop()!), await response.blob());
    }),
  );
}

/** Reads a file that was opened, dropped or fetched. */
export async function readBlob(name: string, blob: Blob): Promise<SourceFile> {
  const problem = refusal(name, []);
  if (problem) throw new Error(problem);
  if (blob.size > LIMITS.characters) throw new Error(`${name} is too large: a file can have at most 1 MB.`);
  return tidy({ name, text: await blob.text() });
}

export function download({ name, text }: SourceFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
