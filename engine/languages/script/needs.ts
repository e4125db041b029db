// What a class needs in order to run: which files, which of their statements, and in which order.
import type { AnyNode } from "acorn";
import type { Binding, ScriptFile, Use } from "./file.ts";

/** These files, and all that they use. */
export function filesNeededBy(start: Iterable<ScriptFile>): Set<ScriptFile> {
  const needed = new Set(start);
  for (const { uses } of needed) {
    for (const { file } of usersBindings(uses.values())) needed.add(file!);
  }
  return needed;
}

/** The top-level statements that these bindings need: their declarations, and whatever else acts on them. */
export function statementsNeededBy(start: Iterable<Binding>, files: Iterable<ScriptFile>): Set<AnyNode> {
  const concerns = [...files].flatMap(concernsIn);
  const byBinding = Map.groupBy(concerns, ({ binding }) => binding);
  const needed = new Set(start);
  const kept = new Set<AnyNode>();
  for (const binding of needed) {
    for (const { statement, uses } of byBinding.get(binding) ?? []) {
      if (kept.has(statement)) continue;
      kept.add(statement);
      for (const used of uses) needed.add(used);
    }
  }
  return kept;
}

/** A statement that must stay if a binding does, and the bindings that it needs in turn. */
interface Concern {
  binding: Binding;
  statement: AnyNode;
  uses: Binding[];
}

/** A declaration concerns what it declares. Any other statement concerns all that it uses. */
function concernsIn(file: ScriptFile): Concern[] {
  const declared = Map.groupBy(file.declared.values(), ({ node }) => file.statementAt(node!.start));
  const used = Map.groupBy(file.uses.values(), ({ node }) => file.statementAt(node.start));
  return file.tree.body.flatMap((statement) => {
    const uses = usersBindings(used.get(statement) ?? []);
    return (declared.get(statement) ?? uses).map((binding) => ({ binding, statement, uses }));
  });
}

/** Each file after those that it uses; in a circle, at least after those that it uses while it loads. */
export function loadOrder(files: ScriptFile[]): ScriptFile[] {
  const waiting = new Map(files.map((file) => {
    const uses = [...file.uses.values()].filter(({ binding }) => binding?.file !== file);
    return [file, { all: filesOf(uses), eager: filesOf(uses.filter(({ isEager }) => isEager)) }];
  }));
  const firstReady = (needs: "all" | "eager"): ScriptFile | undefined =>
    [...waiting.keys()].find((file) => !waiting.get(file)![needs].some((other) => waiting.has(other)));
  const order: ScriptFile[] = [];
  while (waiting.size) {
    const next = firstReady("all") ?? firstReady("eager") ?? [...waiting.keys()][0];
    waiting.delete(next);
    order.push(next);
  }
  return order;
}

function filesOf(uses: Use[]): ScriptFile[] {
  return [...new Set(uses.flatMap(({ binding }) => binding?.file ?? []))];
}

/** The bindings in users' files that these uses stand for. A namespace stands for all that it holds. */
function usersBindings(uses: Iterable<Use>): Binding[] {
  const bindings = [...uses].flatMap(({ binding }) => binding?.members ? [...binding.members.values()] : binding ?? []);
  return bindings.filter(({ file }) => file);
}
