import { type Documented, membersOf, signatureOf, summaryOf } from "./docs.ts";
import { blocks, code, frontMatter, table } from "./markdown.ts";

/** The page on what `critter-world/engine` exports: the core, then each world. */
export function enginePage(exported: Documented[]): string {
  const groups = Map.groupBy(
    exported,
    ({ location }) => /\/rules\/(\w+)\/(?!.*\/rules\/)/.exec(location.filename)?.[1],
  );
  const names = [...groups.keys()].filter((name) => name !== undefined).sort();
  return blocks(
    frontMatter("Engine", "Everything that critter-world/engine exports. It needs no DOM, and has no dependency.", 3),
    "The classic script has the same names on the global `CritterWorld`. For examples, see " +
      "[Writing a species](writing-species.md).",
    ...[undefined, ...names].flatMap((name) => [
      name ? `## The ${name} world` : "## Every world",
      ...groups.get(name)!.toSorted((a, b) => weight(b) - weight(a)).map(describe),
    ]),
  );
}

/** What there is most to say about comes first. */
function weight(symbol: Documented): number {
  return (symbol.kind === "class" ? 1000 : symbol.kind === "interface" ? 0 : 500) + membersOf(symbol).length;
}

function describe(symbol: Documented): string {
  // A member with neither a comment nor a type, such as an error's name, has nothing to say.
  const members = membersOf(symbol).filter((member) => summaryOf(member) || signatureOf(member) !== member.name);
  return blocks(
    `### ${symbol.name}`,
    summaryOf(symbol),
    "```ts fragment\n" + signatureOf(symbol) + "\n```",
    table(["Member", "Meaning"], members.map((member) => [code(signatureOf(member)), summaryOf(member)])),
  );
}
