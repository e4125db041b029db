import { escape } from "../../generator/escape.ts";

/** A world as the builder's form gives it. A flag has no value. */
export interface Choice {
  rules: string;
  attributes: [name: string, value?: string][];
}

export function toTag({ rules, attributes }: Choice): string {
  const tag = rules === "city" ? "zombie-city" : "critter-world";
  const all = rules === "city" ? attributes : [["rules", rules], ...attributes];
  const text = all.map(([name, value]) => value === undefined ? name : `${name}="${escape(value)}"`).join(" ");
  return `<${tag} ${text}></${tag}>`;
}

export function toIframe({ rules, attributes }: Choice, page: URL): string {
  const query = new URLSearchParams([["rules", rules], ...attributes.map(([name, value = ""]) => [name, value])]);
  const src = escape(`${page}?${query}`.replaceAll("%3A", ":"));
  const frame = 'width="100%" height="640" allow="fullscreen; clipboard-write"';
  return `<iframe src="${src}" title="The ${rules} simulation" ${frame}></iframe>`;
}
