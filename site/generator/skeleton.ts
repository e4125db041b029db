// A stock species in Java with its behaviour taken out, for a student to write.

/** An answer of each type that is allowed, so that the skeleton runs from the start. */
const BLANKS: Record<string, string> = {
  Direction: "Direction.NORTH",
  Attack: "Attack.FORFEIT",
  FoodType: "FoodType.GRASS",
  Speed: "Speed.MEDIUM",
  Action: "Action.LEFT",
  Color: "Color.PINK",
  boolean: "false",
  String: '"?"',
};

/** A member's first line, and its body if it has one. The files in site/java are laid out alike, so lines suffice. */
const MEMBER = /^ {4}(\S.*)\n(?:((?: {5}.*\n|\n)+) {4}\}\n)?/gm;
/** What stays of a constructor: all but the species' own behaviour. */
const SET_UP = /^ *(super\(|set[A-Z]|this\.(\w+) = \2;).*\n/gm;

/** `comment` takes the place of the class's own. */
export function javaSkeleton(source: string, comment: string): string {
  const bodyStart = source.indexOf("{\n", source.indexOf("public class")) + 2;
  const members = [...source.slice(bodyStart).matchAll(MEMBER)].map(([, first, body]) => {
    if (body) {
      const type = /^public (\w+) \w+\(/.exec(first)?.[1];
      return `\n    ${first}\n${type ? `        return ${BLANKS[type]};\n` : body.match(SET_UP)!.join("")}    }\n`;
    }
    // Only the fields that hold a constructor's arguments stay.
    const field = /(\w+);$/.exec(first)?.[1];
    return source.includes(`this.${field} = ${field};`) ? `    ${first}\n` : "";
  });
  const head = source.slice(0, bodyStart).replace(/^\/\*\*.*\n/m, () => comment);
  return `${head}${members.join("").replace(/^\n/, "")}}\n`;
}
