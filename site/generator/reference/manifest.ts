// The parts of the Custom Elements Manifest that the site reads.
import { readFileSync } from "node:fs";
import { inCheckout } from "../checkout.ts";

/** An attribute, member, event, part or CSS property. */
export interface Entry {
  name: string;
  kind?: "field" | "method";
  description?: string;
  type?: { text: string };
  privacy?: string;
  static?: boolean;
  readonly?: boolean;
  parameters?: { name: string; default?: string; optional?: boolean }[];
}

export type List = "attributes" | "members" | "events" | "slots" | "cssParts" | "cssProperties";

export interface ElementDeclaration extends Partial<Record<List, Entry[]>> {
  name: string;
  tagName: string;
  description: string;
}

export interface Manifest {
  schemaVersion: string;
  modules: { declarations: ElementDeclaration[] }[];
}

let elements: ElementDeclaration[] | undefined;

/** The elements, as the last build described them. */
export function readElements(): ElementDeclaration[] {
  if (elements) return elements;
  const { modules }: Manifest = JSON.parse(readFileSync(inCheckout("dist/custom-elements.json"), "utf8"));
  elements = modules.flatMap(({ declarations }) => declarations).sort((a, b) => size(a) - size(b));
  return elements;
}

function size({ members = [] }: ElementDeclaration): number {
  return members.length;
}
