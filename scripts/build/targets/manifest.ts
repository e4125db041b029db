// dist/custom-elements.json, for editors' completion and for the manual's reference.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as analyzer from "@custom-elements-manifest/analyzer";
import { kebab } from "../../../engine/text/mod.ts";
import type { ElementDeclaration, Entry, Manifest } from "../../../site/generator/mod.ts";
import { root } from "../../paths.ts";

// The analyzer's own declarations leave out its functions.
const { create, ts } = analyzer as unknown as {
  create(options: { modules: unknown[] }): Manifest;
  ts: {
    createSourceFile(path: string, text: string, target: number, parents: true): unknown;
    ScriptTarget: { ES2022: number };
  };
};

const TAGS = ["critter-world", "zombie-city", "critter-lab"];
/** Members that Lit calls, and users do not. */
const LIFECYCLE = /^(requestUpdate|\w+Callback)$/;

export function build(): Promise<void> {
  const sources = readdirSync(root("components"), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `components/${path.replaceAll("\\", "/")}`)
    .sort()
    .map((path) => ts.createSourceFile(path, readFileSync(root(path), "utf8"), ts.ScriptTarget.ES2022, true));
  const { schemaVersion, modules } = create({ modules: sources });
  const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => TAGS.includes(tagName))
    .map(published);
  // The package has bundles, not the source's modules.
  const bundles = Map.groupBy(elements, ({ tagName }) => tagName === "critter-lab" ? "dist/lab.js" : "dist/index.js");
  const manifest = { schemaVersion, modules: [...bundles].map(([path, declarations]) => moduleOf(path, declarations)) };
  writeFileSync(root("dist/custom-elements.json"), JSON.stringify(manifest, tidy, 1));
  return Promise.resolve();
}

function published(element: ElementDeclaration): ElementDeclaration {
  const isPublic = ({ name, privacy = "public", static: isStatic }: Entry): boolean =>
    privacy === "public" && !isStatic && !name.startsWith("#") && !LIFECYCLE.test(name);
  return {
    ...element,
    // The analyzer names an attribute after its property.
    attributes: element.attributes?.map((attribute) => ({ ...attribute, name: kebab(attribute.name) })),
    members: element.members?.filter(isPublic),
    events: element.events?.filter(({ description }) => description),
  };
}

function moduleOf(path: string, declarations: ElementDeclaration[]): object {
  const exports = declarations.flatMap(({ name, tagName }) => [
    { kind: "js", name, declaration: { name, module: path } },
    { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
  ]);
  return { kind: "javascript-module", path, declarations, exports };
}

/** Drops the references to classes that only the source has. */
function tidy(key: string, value: unknown): unknown {
  if (key === "attribute") return kebab(value as string);
  return key === "inheritedFrom" || key === "superclass" ? undefined : value;
}
