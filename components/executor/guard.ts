import { type AnyNode, parse } from "acorn";
import type { Program } from "../../engine/languages/program.ts";

type Insertion = [at: number, text: string];

/**
 * Makes each loop and each function call `$guard(line)`, and keeps all lines where they are. That is how endless code
 * gets its file and line. It is no defence: code that gets round it is ended with its worker.
 */
export function withGuards(program: Program): Program {
  const { code } = program, insertions: Insertion[] = [];
  try {
    visit(parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true, locations: true }), insertions);
  } catch {
    // Loading it will say what is wrong.
    return program;
  }
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], index) => text + code.slice(at, insertions[index + 1]?.[0]));
  return { ...program, code: code.slice(0, insertions[0]?.[0]) + pieces.join("") };
}

function visit(node: AnyNode, insertions: Insertion[]): void {
  const { body } = node as { body?: AnyNode }, call = `$guard(${node.loc!.start.line})`;
  // This form suits any body, with braces or without, and leaves a later `else` to its own `if`.
  if (/^(For|While|Do)/.test(node.type)) insertions.push([body!.start, ` if(${call});else `]);
  else if (node.type.includes("Function")) {
    if (body!.type === "BlockStatement") insertions.push([body!.start + 1, `${call};`]);
    else insertions.push([body!.start, `(${call},`], [body!.end, ")"]);
  }
  for (const child of Object.values(node).flat()) if (child?.type) visit(child, insertions);
}
