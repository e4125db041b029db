import { StreamLanguage, type StreamParser, type StringStream } from "@codemirror/language";
import { type Highlighter, tagHighlighter, tags } from "@lezer/highlight";

/** Gives tokens the classes that the lab's styles colour. */
export const highlighter: Highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.meta], class: "keyword" },
  { tag: tags.string, class: "string" },
  { tag: [tags.number, tags.atom, tags.constant(tags.variableName)], class: "constant" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.typeName, class: "type" },
  { tag: tags.function(tags.variableName), class: "call" },
]);

/** A language's grammar, with the finer distinctions that the styles make. */
export function refinedGrammar(parser: StreamParser<unknown>): StreamLanguage<unknown> {
  return StreamLanguage.define({ ...parser, token: (stream, state) => refine(stream, parser.token(stream, state)) });
}

/** Tells constants, classes and calls from other names, by how they are written. */
function refine(stream: StringStream, style: string | null): string | null {
  if (!/^(variable|def|property)/.test(style ?? "")) return style;
  const name = stream.current();
  if (/^[A-Z][A-Z\d_]+$/.test(name)) return "variableName.constant";
  if (/^[A-Z]/.test(name)) return "typeName";
  return stream.peek() === "(" ? "variableName.function" : style;
}
