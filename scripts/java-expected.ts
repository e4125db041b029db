// deno task java:expected: runs the Java test programs with this machine's JDK, version 17, and keeps what they print.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate, SEEDS } from "../tests/engine/languages/java/generated.js";

const fixtures = join(import.meta.dirname!, "../tests/engine/languages/java/fixtures");
const programs = join(fixtures, "programs");
const expected = join(fixtures, "expected");
const files = [
  ...readdirSync(programs).map((name) => ({ name, text: readFileSync(join(programs, name), "utf8") })),
  ...SEEDS.map(generate),
];

const folder = mkdtempSync(join(tmpdir(), "java-expected-"));

function run(command: string, ...args: string[]): string {
  return execFileSync(command, args, { cwd: folder, encoding: "utf8" });
}

try {
  for (const { name, text } of files) writeFileSync(join(folder, name), text);
  run("javac", "--release", "17", "-encoding", "UTF-8", "-nowarn", ...files.map(({ name }) => name));
  const outputs = files.map(({ name }) => {
    const main = name.replace(".java", "");
    return [main, run("java", "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US", "-cp", ".", main)];
  });
  rmSync(expected, { recursive: true, force: true });
  mkdirSync(expected);
  for (const [main, output] of outputs) writeFileSync(join(expected, `${main}.txt`), output);
  console.log(`Kept the output of ${files.length} programs.`);
} finally {
  rmSync(folder, { recursive: true });
}
