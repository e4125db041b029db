// The files that a lab's attributes name by their URLs.
import type { SourceFile } from "../../../engine/languages/mod.ts";
import { tidy } from "../work/files.ts";
import { readSource } from "../work/transfer.ts";

/** The URLs in an attribute, which spaces or commas part. */
export function splitUrls(urls?: string | null): string[] {
  return `${urls ?? ""}`.match(/[^\s,“”‘’]+/g) ?? [];
}

export function fetchFiles(urls?: string | null): Promise<SourceFile[]> {
  return Promise.all(splitUrls(urls).map(fetchFile));
}

async function fetchFile(given: string): Promise<SourceFile> {
  const url = new URL(given, document.baseURI);
  const response = await fetch(url).catch(() => {
    throw new Error(
      url.protocol === "file:"
        ? `a page opened from a file cannot read ${given}; put its code in a <script type="text/critter"> instead`
        : `${given} could not be fetched; a server at another origin must allow that (CORS)`,
    );
  });
  if (!response.ok) throw new Error(`${given} could not be fetched: the server answered ${response.status}`);
  const name = decodeURIComponent(url.pathname.split("/").pop()!);
  const isDerivedChecks = name.endsWith(".json");
  return isDerivedChecks ? tidy({ name, text: await response.text() }) : await readSource(name, await response.blob());
}
