// What a class needs in order to run: which files, which of their statements, and in which order.
import type { AnyNode } from "acorn";
import type { Binding, ScriptFile, Use } from "./file.ts";
import { holds } from "./tree.ts";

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
  const statements = [...files].flatMap((file) =>
    file.tree.body.map((node) => ({
      node,
      declares: [...file.declared.values()].filter((binding) => holds(node, binding.node!)),
      uses: usersBindings([...file.uses.values()].filter((use) => holds(node, use.node))),
    }))
  );
  const needed = new Set(start);
  const kept = new Set<AnyNode>();
  let keptBefore: number;
  do {
    keptBefore = kept.size;
    for (const { node, declares, uses } of statements) {
      const subjects = declares.length ? declares : uses;
      if (kept.has(node) || !subjects.some((binding) => needed.has(binding))) continue;
      kept.add(node);
      for (const binding of uses) needed.add(binding);
    }
  } while (kept.size > keptBefore);
  return kept;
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
