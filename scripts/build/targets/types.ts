import { root } from "../../paths.ts";

const ENTRIES = ["engine/mod.ts", "components/index.ts", "components/critter-lab/mod.ts"];
// `deno task check` has the last word on types, so tsc only writes the declarations.
// What is marked `@internal` is left out, so that they need no library that the package does not install.
const FLAGS = "--declaration --emitDeclarationOnly --noCheck --stripInternal --allowImportingTsExtensions --strict " +
  "--target esnext --module nodenext --rootDir . --outDir dist/types";

export async function build(): Promise<void> {
  const args = ["run", "-A", root("node_modules/typescript/bin/tsc"), ...FLAGS.split(" "), ...ENTRIES];
  const { success } = await new Deno.Command(Deno.execPath(), { args, cwd: root() }).spawn().status;
  if (!success) throw new Error("tsc could not write the type declarations");
}
