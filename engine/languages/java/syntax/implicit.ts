// The members that Java writes for you, as the trees that they stand for.
import type { Place } from "../errors.ts";
import type {
  ClassDeclaration,
  Declaration,
  Expression,
  FieldDeclaration,
  Member,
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

export function heading(at: Place, name: string, modifiers: Iterable<string> = []): Declaration {
  return { at, name, modifiers: new Set(modifiers), annotations: new Map(), marks: new Set() };
}

/** A method without parameters or a body. */
export function method(declared: Declaration, returns: TypeName = typeName(declared.at, "void")): MethodDeclaration {
  return { ...declared, kind: "method", typeParameters: [], parameters: [], isVariadic: false, returns };
}

export function enumConstant(
  at: Place,
  owner: string,
  name: string,
  args: Expression[] = [],
  body?: ClassDeclaration,
): FieldDeclaration {
  const type = typeName(at, owner);
  return {
    ...heading(at, name, ["public", "static", "final"]),
    kind: "field",
    marks: new Set(["constant"]),
    type,
    value: { kind: "new", at, type, args, body, label: name },
  };
}

export function isEnumConstant({ marks }: Declaration): boolean {
  return marks.has("constant");
}

/** The methods that a class has without declaring them: a default constructor, and an enum's two. */
export function implicitMethods(declaration: ClassDeclaration): MethodDeclaration[] {
  const { at, name, form, members } = declaration;
  const needsConstructor = form !== "interface" && name && !members.some((member) => member.name === "new");
  const constructors = needsConstructor ? [{ ...method(heading(at, "new", ["public"])), body: block(at) }] : [];
  return form === "enum" ? [...constructors, valuesMethod(declaration), valueOfMethod(declaration)] : constructors;
}

function valuesMethod({ at, name, members }: ClassDeclaration): MethodDeclaration {
  const type = typeName(at, name, 1);
  const constants = members.filter(isEnumConstant).map((constant) => nameAt(at, constant.name));
  return { ...method(heading(at, "values", ["public", "static"]), type), body: returning(newArray(type, constants)) };
}

function valueOfMethod({ at, name }: ClassDeclaration): MethodDeclaration {
  const type = typeName(at, name);
  const values: Expression = { kind: "call", at, name: "values", args: [] };
  const args: Expression[] = [values, nameAt(at, "name"), { kind: "class", at, type }];
  return {
    ...method(heading(at, "valueOf", ["public", "static"]), type),
    parameters: [{ at, name: "name", type: typeName(at, "java.lang.String") }],
    body: returning({ kind: "call", at, name: "$find", args }),
  };
}

/** Gives a record its fields, accessors and canonical constructor. */
export function addRecordMembers({ at, members }: ClassDeclaration, components: Variable[]): void {
  const assignments = components.map(({ name }) => assignField(at, name));
  const compact = members.find(({ marks }) => marks.has("compact")) as MethodDeclaration | undefined;
  if (compact) {
    compact.parameters = components;
    compact.body!.body.push(...assignments);
  } else if (!hasMethod(members, "new", components)) {
    members.push({
      ...method(heading(at, "new", ["public"])),
      parameters: components,
      body: block(at, ...assignments),
    });
  }
  for (const { name, type } of components) {
    members.push({ ...heading(at, name, ["private", "final"]), kind: "field", type: type! });
    if (hasMethod(members, name, [])) continue;
    members.push({ ...method(heading(at, name, ["public"]), type), body: returning(nameAt(at, name)) });
  }
  members.push(componentsMethod(at, components));
}

/** The runtime makes `equals`, `hashCode` and `toString` from what this returns. */
function componentsMethod(at: Place, components: Variable[]): MethodDeclaration {
  const type = typeName(at, "java.lang.Object", 1);
  const namesAndValues = components.flatMap(({ name }): Expression[] => [
    { kind: "literal", at, type: "String", value: name },
    nameAt(at, name),
  ]);
  return { ...method(heading(at, "$components", ["public"]), type), body: returning(newArray(type, namesAndValues)) };
}

function hasMethod(members: Member[], name: string, parameters: Variable[]): boolean {
  return members.some((each) =>
    each.kind === "method" && each.name === name && parameterTypes(each.parameters) === parameterTypes(parameters)
  );
}

/** A type as it is written, without its package and its type arguments. */
export function typeText({ name, dimensions }: TypeName): string {
  return name.slice(name.lastIndexOf(".") + 1) + "[]".repeat(dimensions);
}

export function parameterTypes(parameters: Variable[]): string {
  return parameters.map(({ type }) => typeText(type!)).join(", ");
}

function assignField(at: Place, name: string): Statement {
  const target: Expression = { kind: "field", at, target: { kind: "this", at }, name };
  return { kind: "expression", at, expression: { kind: "assign", at, operator: "", target, value: nameAt(at, name) } };
}

function newArray(type: TypeName, items: Expression[]): Expression {
  const { at } = type;
  return { kind: "newArray", at, type, sizes: [], items: { kind: "items", at, items } };
}

function returning(value: Expression): Statement<"block"> {
  return block(value.at, { kind: "return", at: value.at, value });
}
