// The members that Java writes for you, as the trees that they stand for.
import type { Place } from "../errors.ts";
import type {
  ClassDeclaration,
  Expression,
  FieldDeclaration,
  MethodDeclaration,
  Statement,
  TypeName,
  Variable,
} from "./tree.ts";

export function typeName(at: Place, name: string, dimensions = 0): TypeName {
  return { at, name, dimensions };
}

export function nameAt(at: Place, name: string): Expression {
  return { kind: "name", at, name };
}

export function block(at: Place, ...body: Statement[]): Statement<"block"> {
  return { kind: "block", at, body, end: at };
}

/** A method without parameters or a body. */
export function method(
  at: Place,
  name: string,
  modifiers: Iterable<string>,
  returns: TypeName = typeName(at, "void"),
): MethodDeclaration {
  const signature = { typeParameters: [], parameters: [], variadic: false, returns };
  return { kind: "method", at, name, modifiers: new Set(modifiers), ...signature };
}

export function enumConstant(
  at: Place,
  owner: string,
  name: string,
  args: Expression[] = [],
  body?: ClassDeclaration,
): FieldDeclaration {
  const type = typeName(at, owner), modifiers = new Set(["public", "static", "final", "enum"]);
  return { kind: "field", at, name, modifiers, type, value: { kind: "new", at, type, args, body, label: name } };
}

/** The methods that a class has without declaring them: a default constructor, and an enum's two. */
export function implicitMethods({ at, name, form, members }: ClassDeclaration): MethodDeclaration[] {
  const needsConstructor = form !== "interface" && name && !members.some((member) => member.name === "new");
  const methods = needsConstructor ? [{ ...method(at, "new", ["public"]), body: block(at) }] : [];
  if (form !== "enum") return methods;
  const items = members.filter(({ modifiers }) => modifiers.has("enum")).map((each) => nameAt(at, each.name));
  const args: Expression[] = [{ kind: "call", at, name: "values", args: [] }, nameAt(at, "name")];
  args.push({ kind: "class", at, type: typeName(at, name) });
  return [...methods, {
    ...method(at, "values", ["public", "static"], typeName(at, name, 1)),
    body: returning({
      kind: "newArray",
      at,
      type: typeName(at, name, 1),
      sizes: [],
      items: { kind: "items", at, items },
    }),
  }, {
    ...method(at, "valueOf", ["public", "static"], typeName(at, name)),
    parameters: [{ at, name: "name", type: typeName(at, "java.lang.String") }],
    body: returning({ kind: "call", at, name: "$find", args }),
  }];
}

/** Gives a record its fields, accessors and canonical constructor. */
export function addRecordMembers({ at, members }: ClassDeclaration, components: Variable[]): void {
  const written = (parameters: Variable[]): string => `${parameters.map(({ type }) => [type!.name, type!.dimensions])}`;
  const declared = (name: string, parameters: Variable[]): boolean =>
    members.some((each) =>
      each.kind === "method" && each.name === name && written(each.parameters) === written(parameters)
    );
  const assignments = components.map(({ name }): Statement => {
    const target: Expression = { kind: "field", at, target: { kind: "this", at }, name };
    return {
      kind: "expression",
      at,
      expression: { kind: "assign", at, operator: "", target, value: nameAt(at, name) },
    };
  });
  const compact = members.find(({ modifiers }) => modifiers.has("compact")) as MethodDeclaration | undefined;
  if (compact) {
    compact.parameters = components;
    compact.body!.body.push(...assignments);
  } else if (!declared("new", components)) {
    members.push({ ...method(at, "new", ["public"]), parameters: components, body: block(at, ...assignments) });
  }
  for (const { name, type } of components) {
    members.push({ kind: "field", at, name, type: type!, modifiers: new Set(["private", "final"]) });
    if (!declared(name, [])) members.push({ ...method(at, name, ["public"], type), body: returning(nameAt(at, name)) });
  }
  const items = components.flatMap(({ name }): Expression[] => [
    { kind: "literal", at, type: "String", value: name },
    nameAt(at, name),
  ]);
  const type = typeName(at, "java.lang.Object", 1);
  const body = returning({ kind: "newArray", at, type, sizes: [], items: { kind: "items", at, items } });
  members.push({ ...method(at, "$components", ["public"], type), body });
}

function returning(value: Expression): Statement<"block"> {
  return block(value.at, { kind: "return", at: value.at, value });
}
