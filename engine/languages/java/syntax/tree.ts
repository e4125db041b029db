// The compiler's own syntax tree. The few fields that the translator fills in, for the flow checks, say so.
import type { Place } from "../errors.ts";

export type Constant = number | bigint | boolean | string;

export interface TypeName {
  at: Place;
  /** As written, with dots: `int`, `var`, `Map.Entry`. A wildcard is its bound. */
  name: string;
  /** Empty for the diamond, `<>`. */
  args?: TypeName[];
  dimensions: number;
}

/** A local variable or a parameter. A lambda's may lack a type. */
export interface Variable {
  at: Place;
  name: string;
  type?: TypeName;
  isFinal?: boolean;
  value?: Expression;
}

interface ExpressionKinds {
  literal: { type: string; value: Constant | null };
  /** `variable` is filled in if the name stands for a local. */
  name: { name: string; variable?: Variable };
  this: { qualifier?: Expression };
  super: { qualifier?: Expression };
  field: { target: Expression; name: string };
  index: { array: Expression; index: Expression };
  call: { target?: Expression; name: string; args: Expression[]; typeArgs?: TypeName[] };
  new: { outer?: Expression; type: TypeName; args: Expression[]; body?: ClassDeclaration; label?: string };
  newArray: { type: TypeName; sizes: Expression[]; items?: Expression };
  items: { items: Expression[] };
  unary: { operator: string; operand: Expression };
  update: { operator: string; isPrefix: boolean; target: Expression };
  binary: { operator: string; left: Expression; right: Expression };
  /** `operator` is empty for a plain `=`, and `+` for `+=`. */
  assign: { operator: string; target: Expression; value: Expression };
  conditional: { test: Expression; then: Expression; otherwise: Expression };
  cast: { type: TypeName; operand: Expression };
  instanceof: { operand: Expression; type: TypeName; binding?: Variable };
  lambda: { parameters: Variable[]; body: Expression | Statement<"block"> };
  reference: { target: Expression; name: string };
  type: { type: TypeName };
  class: { type: TypeName };
  switch: Switch;
}

/** `constant` is filled in if the value is known when compiling. */
export type Expression<Kind extends keyof ExpressionKinds = keyof ExpressionKinds> = {
  [Each in Kind]: { kind: Each; at: Place; constant?: Constant } & ExpressionKinds[Each];
}[Kind];

export interface Switch {
  subject: Expression;
  cases: Case[];
}

/** `case A -> x;` is held as `case A: x; break;`, or as `case A: yield x;`. */
export interface Case {
  at: Place;
  /** Empty for `default`. */
  labels: Expression[];
  body: Statement[];
  /** Whether it was written with an arrow, and so cannot fall through. */
  hasArrow: boolean;
}

export interface Catch {
  types: TypeName[];
  variable: Variable;
  body: Statement;
}

interface StatementKinds {
  block: { body: Statement[]; end: Place };
  variables: { variables: Variable[] };
  declaration: { declaration: ClassDeclaration };
  expression: { expression: Expression };
  /** `this(…)` or `super(…)`. */
  construct: { target: "this" | "super"; args: Expression[] };
  if: { test: Expression; then: Statement; otherwise?: Statement };
  /** Both `for` and `while`. */
  for: { start: Statement[]; test?: Expression; updates: Expression[]; body: Statement };
  do: { body: Statement; test: Expression };
  each: { variable: Variable; items: Expression; body: Statement };
  cases: Switch;
  labelled: { label: string; body: Statement };
  /** `target` is filled in with the statement that it leaves or repeats. */
  break: { label?: string; target?: Statement };
  continue: { label?: string; target?: Statement };
  return: { value?: Expression };
  yield: { value: Expression };
  throw: { value: Expression };
  try: { body: Statement; catches: Catch[]; finally?: Statement };
  unsupported: { feature: string };
}

/** `isLeft` and `isRepeated` are filled in if a `break` or a `continue` aims at it. */
export type Statement<Kind extends keyof StatementKinds = keyof StatementKinds> = {
  [Each in Kind]: { kind: Each; at: Place; isLeft?: boolean; isRepeated?: boolean } & StatementKinds[Each];
}[Kind];

export interface TypeParameter {
  name: string;
  bound?: TypeName;
}

/** What the compiler notes on a declaration. */
export type Mark =
  /** It comes with the world, and is not the student's. */
  | "provided"
  /** A field that is an enum's constant. */
  | "constant"
  /** A constant that is there only because the code names it. */
  | "grown"
  /** A record's constructor without parameters of its own. */
  | "compact"
  /** A method that is compiled only if it is called. */
  | "optional"
  /** A class that is initialised as the program loads, so that using it costs no check. */
  | "eager";

export interface Declaration {
  at: Place;
  name: string;
  modifiers: Set<string>;
  /** Each with its text, if it has one. Of a student's, only `Override` is kept. */
  annotations: Map<string, string>;
  marks: Set<Mark>;
}

export interface FieldDeclaration extends Declaration {
  kind: "field";
  type: TypeName;
  value?: Expression;
}

/** A constructor is a method named `new` that returns `void`. */
export interface MethodDeclaration extends Declaration {
  kind: "method";
  typeParameters: TypeParameter[];
  parameters: Variable[];
  isVariadic: boolean;
  returns: TypeName;
  body?: Statement<"block">;
  /** In the library: its name in the runtime, where that differs. */
  alias?: string;
}

export interface Initializer extends Declaration {
  kind: "initializer";
  body: Statement<"block">;
}

export interface ClassDeclaration extends Declaration {
  kind: "class";
  form: "class" | "interface" | "enum" | "record";
  typeParameters: TypeParameter[];
  superclass?: TypeName;
  interfaces: TypeName[];
  members: Member[];
}

export type Member = FieldDeclaration | MethodDeclaration | Initializer | ClassDeclaration;

export interface Import {
  /** With dots, and perhaps ending in `*`. */
  name: string;
}

export interface JavaFile {
  package: string;
  imports: Import[];
  classes: ClassDeclaration[];
}
