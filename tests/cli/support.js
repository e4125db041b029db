// Runs the built command on files that a test writes into a folder of its own.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root } from "../../scripts/paths.ts";

export const CLI = root("dist", "cli.js");

/** Writes files, by path. A path that ends in "/" is an empty folder. */
export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(folder, name), content);
  }
}

export async function execute(program, args, options) {
  const { code, stdout, stderr } = await new Deno.Command(program, { args, ...options }).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** A test with a folder that holds `files`. `cli` runs the command there, and `json` also reads what it printed. */
export function testWith(name, files, body) {
  Deno.test(name, async () => {
    const folder = mkdtempSync(join(tmpdir(), "critter-cli-"));
    const cli = (line, ...more) =>
      execute(Deno.execPath(), ["run", "-A", "--no-config", CLI, ...line.split(" "), ...more], { cwd: folder });
    const json = async (line, ...more) => {
      const { code, stdout, stderr } = await cli(line, ...more, "--format", "json");
      assert.equal(code, 0, stderr);
      return JSON.parse(stdout);
    };
    try {
      write(folder, files);
      await body({ folder, cli, json });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}

/** The source of an arena species that wanders. `move` and `fight` are statements that its methods start with. */
export function fighter({ name = "Champ", attack = "ROAR", top = "", move = "", fight = "", color = "teal" } = {}) {
  return `${top}
class ${name} extends ArenaCritter {
  getMoveDirection() { ${move}; return this.random.direction(); }
  getAttack(opponent) { ${fight}; return Attack.${attack}; }
  getColor() { return "${color}"; }
}
`;
}

/** Standings by submission. */
export function byName(rows) {
  return Object.fromEntries(rows.map(({ submission, ...row }) => [submission, row]));
}
