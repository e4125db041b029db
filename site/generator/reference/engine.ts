import { type Documented, membersOf, parentsOf, signatureOf, summaryOf } from "./docs.ts";
import { blocks, code, frontMatter, table } from "./markdown.ts";

const RUNNING = "Running a world";
const WRITING = "Writing a world";
/** The files of the core whose names only a world's author needs. */
const FOR_AUTHORS = /\/core\/(actor|board|define|definition|directions|grid[\w-]*|moves|questions|rules|trait)\.ts$/;
/** What a reader looks for first in each part. The rest follow by how much there is to say. */
const FIRST = ["World", "Agent", "replay", "defineWorld", "WorldDefinition", "Hooks", "Actor", "Grid"];

/** The page on what `critter-world/engine` exports. `parents` has the declarations that these extend. */
export function enginePage(exported: Documented[], parents: Documented[]): string {
  const parts = Map.groupBy(exported, partOf);
  const unexported = parents.filter(({ name }) => !exported.some((symbol) => symbol.name === name));
  return blocks(
    frontMatter("Engine", "Everything that critter-world/engine exports. It needs no DOM, and has no dependency.", 3),
    "The classic script has the same names on the global `CritterWorld`. For examples, see " +
      "[Writing a species](writing-species.md) and [Write a world](write-a-world.md).",
    ...[...new Set([RUNNING, WRITING, ...parts.keys()])].flatMap((part) => [
      `## ${part}`,
      ...parts.get(part)!.toSorted((a, b) => weight(b) - weight(a)).map((symbol) => describe(symbol, unexported)),
    ]),
  );
}

function partOf({ location: { filename } }: Documented): string {
  const world = /.*\/engine\/worlds\/(\w+)\//.exec(filename)?.[1];
  if (world) return `The ${world} world`;
  return FOR_AUTHORS.test(filename) ? WRITING : RUNNING;
}

function weight(symbol: Documented): number {
  if (FIRST.includes(symbol.name)) return 10_000 - FIRST.indexOf(symbol.name);
  const byKind: Record<string, number> = { class: 3000, function: 2000, variable: 2000, interface: 1000 };
  return (byKind[symbol.kind!] ?? 0) + membersOf(symbol).length;
}

/** Its own members, after those of the parents that have no entry of their own. */
function allMembersOf(symbol: Documented, unexported: Documented[]): Documented[] {
  const parents = unexported.filter(({ name }) => parentsOf(symbol).includes(name));
  return [...parents.flatMap((parent) => allMembersOf(parent, unexported)), ...membersOf(symbol)];
}

function describe(symbol: Documented, unexported: Documented[]): string {
  // A member with neither a comment nor a type, such as an error's name, has nothing to say.
  const members = allMembersOf(symbol, unexported)
    .filter((member) => member.accessibility !== "protected" || member.location.filename === symbol.location.filename)
    .filter((member) => summaryOf(member) || signatureOf(member) !== member.name);
  return blocks(
    `### ${symbol.name}`,
    summaryOf(symbol),
    "```ts fragment\n" + signatureOf(symbol) + "\n```",
    table(["Member", "Meaning"], members.map((member) => [code(signatureOf(member)), summaryOf(member)])),
  );
}
