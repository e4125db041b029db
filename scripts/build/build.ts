import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { importFolder, moduleNames, root } from "../paths.ts";

const TARGETS = "scripts/build/targets";

/** A module in `targets/`: one part of `dist/`. */
export interface Target {
  /** The targets whose files it reads, or that its files load. */
  readonly needs?: readonly string[];
  /** For its files in `dist/`, the gzipped size in KB (1,024 bytes) at which to ask what has been pulled in. */
  readonly alarms?: Readonly<Record<string, number>>;
  build(): Promise<void>;
}

/** Builds the named targets and those that they need, or all. */
export async function build(names: readonly string[] = []): Promise<void> {
  const started = new Map<string, Promise<void>>();

  async function make(name: string): Promise<void> {
    const [target] = (await importFolder<Target>(TARGETS, [name])).values();
    await Promise.all((target.needs ?? []).map(makeOnce));
    await target.build();
    for (const [file, alarm] of Object.entries(target.alarms ?? {})) reportSize(file, alarm);
  }

  function makeOnce(name: string): Promise<void> {
    if (!started.has(name)) started.set(name, make(name));
    return started.get(name)!;
  }

  mkdirSync(root("dist"), { recursive: true });
  await Promise.all((names.length ? names : moduleNames(TARGETS)).map(makeOnce));
}

/** Whether any of these files in `dist/` is missing, or older than the source. */
export function isStale(files: readonly string[]): boolean {
  const built = Math.min(...files.map((file) => changedAt("dist", file)));
  return ["engine", "components"].some((folder) =>
    readdirSync(root(folder), { recursive: true, encoding: "utf8" }).some((path) => changedAt(folder, path) > built)
  );
}

/** In KB. */
export function gzippedSize(content: Uint8Array | string): number {
  return gzipSync(content, { level: 9 }).length / 1024;
}

function changedAt(...path: string[]): number {
  return statSync(root(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** A file that is past its alarm still works, so only the tests fail on it. */
function reportSize(file: string, alarm: number): void {
  const size = gzippedSize(readFileSync(root("dist", file)));
  console.log(`dist/${file}: ${size.toFixed(2)} KB gzipped${size > alarm ? `, PAST ITS ALARM of ${alarm} KB` : ""}`);
}
