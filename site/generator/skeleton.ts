// A stock species with its behaviour taken out, for a student to write. The sources are formatted, so lines suffice.

/** An answer of each type that is allowed, so that the skeleton runs from the start. */
const BLANKS: Record<string, string> = {
  Direction: "Direction.NORTH",
  Attack: "Attack.FORFEIT",
  FoodType: "FoodType.GRASS",
  Speed: "Speed.MEDIUM",
  Action: "Action.LEFT",
  Color: "Color.PINK",
  boolean: "false",
  number: "0",
  string: '"?"',
  String: '"?"',
};

/** A member of a class: its first line, and the lines of its body if it has one. */
const MEMBER = /^( {2}| {4})(\S.*)\n(?:((?:\1 .*\n|\n)+)\1\}\n)?/gm;

export function skeletonOf(source: string): string {
  const start = source.search(/^.*\bclass \w+ extends .*\n/m), bodyStart = source.indexOf("\n", start) + 1;
  const head = source.slice(0, bodyStart).replace(/^(\/\*\*.*\n)?const .*\n/gm, "").replace(/\n{3,}/g, "\n\n");
  const members = [...source.slice(bodyStart).matchAll(MEMBER)].map(([, indent, first, body]) => {
    if (body) return `\n${indent}${first}\n${blankBody(first, body, indent + indent)}${indent}}\n`;
    // Only the fields that hold a constructor's arguments stay.
    const field = /(\w+)(: \w+)?;$/.exec(first)?.[1];
    return first.startsWith("static") || source.includes(`this.${field} = ${field};`) ? `${indent}${first}\n` : "";
  });
  return `${head.trimStart()}${members.join("").replace(/^\n/, "")}}\n`;
}

function blankBody(signature: string, body: string, indent: string): string {
  const type = (/\): (\w+) \{$/.exec(signature) ?? /^public (\w+) \w+\(/.exec(signature))?.[1];
  if (!type) return body.match(/^ *(super\(|set[A-Z]|this\.(\w+) = \2;).*\n/gm)!.join("");
  if (type === "void") return `${indent}// To do\n`;
  return `${indent}return ${type === "string" && signature.includes("getColor") ? '"pink"' : BLANKS[type]}; // To do\n`;
}
