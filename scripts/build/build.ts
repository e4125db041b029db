import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { importFolder, root } from "../paths.ts";

/** A module in `targets/`: one part of `dist/`. */
export interface Target {
  /** The targets whose files it reads. */
  readonly needs?: readonly string[];
  /** The most that each of its files in `dist/` may weigh, in KB (1,024 bytes) gzipped. */
  readonly budgets?: Readonly<Record<string, number>>;
  build(): Promise<void>;
}

/** Builds the named targets and those that they need, or all. Throws if a file is over its budget. */
export async function build(names: string[] = []): Promise<void> {
  const started = new Map<string, Promise<void>>();
  const make = async (name: string): Promise<void> => {
    const [target] = (await importFolder<Target>("scripts/build/targets", [name])).values();
    await Promise.all((target.needs ?? []).map(once));
    await target.build();
    for (const [file, budget] of Object.entries(target.budgets ?? {})) weigh(file, budget);
  };
  const once = (name: string): Promise<void> => started.get(name) ?? started.set(name, make(name)).get(name)!;
  await Promise.all([...(await importFolder("scripts/build/targets", names)).keys()].map(once));
}

/** Whether any of these files in `dist/` is missing, or older than the source. */
export function isStale(files: readonly string[]): boolean {
  const changed = (...path: string[]): number => statSync(root(...path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const built = Math.min(...files.map((file) => changed("dist", file)));
  return ["engine", "components"].some((folder) =>
    readdirSync(root(folder), { recursive: true, encoding: "utf8" }).some((path) => changed(folder, path) > built)
  );
}

function weigh(file: string, budget: number): void {
  const size = gzipSync(readFileSync(root("dist", file)), { level: 9 }).length / 1024;
  const report = `dist/${file}: ${size.toFixed(2)} KB gzipped, of ${budget} KB`;
  if (size > budget) throw new Error(`over its size budget: ${report}`);
  console.log(report);
}
