// The files that a page writes inside a lab's tag.
import type { SourceFile } from "../../../engine/languages/mod.ts";
import { tidy } from "../work/files.ts";

/** The name of each kind of child: `<script type="text/NAME">`, or any element with `data-NAME`. */
const KINDS = { starter: "critter", checks: "critter-checks", support: "critter-support" } as const;

type Kind = keyof typeof KINDS;

export interface InlineFile extends SourceFile {
  /** The URL that a site's generator read it from, in place of the lab's `src`. */
  src?: string;
}

export type InlineFiles = Record<Kind, readonly InlineFile[]> & {
  /** Whether a script among them has no type, so that nobody can tell what it is for. */
  hasUntyped: boolean;
};

/** What a child's attributes say. */
interface Label {
  kind: Kind;
  name?: string;
  src?: string;
}

/**
 * Reads a lab's children. It remembers their attributes, because some sites' navigation (MkDocs Material's) replaces
 * each script with a bare copy of its text.
 */
export class ChildReader {
  readonly #host: Element;
  readonly #labelsByText = new Map<string, Label>();

  constructor(host: Element) {
    this.#host = host;
  }

  read(): InlineFiles {
    const files: InlineFiles = { starter: [], checks: [], support: [], hasUntyped: false };
    for (const child of this.#host.children) {
      const text = (child instanceof HTMLTemplateElement ? child.content : child).textContent ?? "";
      const isBareScript = child.matches("script:not([type], [src])");
      const label = labelOf(child) ?? (isBareScript ? this.#labelsByText.get(text) : undefined);
      if (!label) {
        files.hasUntyped ||= isBareScript;
        continue;
      }
      this.#labelsByText.set(text, label);
      const siblings = files[label.kind];
      const name = label.name || `Critter${siblings.length ? siblings.length + 1 : ""}.ts`;
      files[label.kind] = [...siblings, { ...tidy({ name, text: dedent(unescapeScript(text)) }), src: label.src }];
    }
    return files;
  }
}

function labelOf(child: Element): Label | undefined {
  const kinds = Object.keys(KINDS) as Kind[];
  const kind = kinds.find((each) => child.matches(`script[type="text/${KINDS[each]}" i], [data-${KINDS[each]}]`));
  return kind && {
    kind,
    name: child.getAttribute("filename")?.replace(/[“”‘’]/g, "").trim(),
    src: child.getAttribute("data-src") ?? undefined,
  };
}

/** A script cannot hold `</script` or `<!--`, so pages write them with a backslash. */
function unescapeScript(text: string): string {
  return text.replace(/<\\(?=\/script|!--)/gi, "<");
}

/** Without the page's indentation. */
function dedent(text: string): string {
  const lines = text.replace(/^\s*\n/, "").trimEnd();
  const indents: string[] = lines.match(/^[ \t]*(?=\S)/gm) ?? [""];
  const least = indents.reduce((shortest, indent) => indent.length < shortest.length ? indent : shortest);
  return `${lines.replace(RegExp(`^${least}`, "gm"), "")}\n`;
}
