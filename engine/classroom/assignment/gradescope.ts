// The archive that Gradescope builds an autograder from.
import { GRADESCOPE_FAILURE } from "../grading/mod.ts";
import { type OutputFiles, writeZip } from "../submissions/mod.ts";

const DENO_VERSION = "2.9.6";

const SETUP = `#!/usr/bin/env bash
set -euo pipefail
apt-get update
apt-get install -y curl unzip
curl -fsSL -o /tmp/deno.zip \\
  "https://github.com/denoland/deno/releases/download/v${DENO_VERSION}/deno-$(uname -m)-unknown-linux-gnu.zip"
unzip -o /tmp/deno.zip -d /usr/local/bin
deno --version
`;

// Gradescope runs a copy of this in /autograder, beside source/, submission/ and results/.
const RUN = `#!/usr/bin/env bash
cd "$(dirname "$0")"
mkdir -p results
# This stands if the grader cannot start, or is ended.
cp source/failure.json results/results.json
deno run -A --no-config source/cli.js grade submission --assignment source/assignment --format gradescope \\
  > results/next.json && mv results/next.json results/results.json
`;

/**
 * It holds the solution and the hidden checks, so it is for staff only.
 * @param assignment The files of the assignment's folder.
 * @param command The built files of the command, by name.
 */
export function gradescopeArchive(assignment: OutputFiles, command: OutputFiles): Promise<Uint8Array> {
  const files: OutputFiles = new Map([["setup.sh", SETUP], ["run_autograder", RUN], [
    "failure.json",
    GRADESCOPE_FAILURE,
  ]]);
  for (const [name, content] of command) files.set(name, content);
  for (const [path, content] of assignment) files.set(`assignment/${path}`, content);
  return writeZip(files);
}
