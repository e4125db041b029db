// Random Java programs, always the same ones. They mix every operator, cast and statement over every primitive type.

const WHOLE = ["byte", "short", "char", "int", "int", "int", "long"];
const NUMBERS = [...WHOLE, "float", "double"];
const TYPES = [...new Set(NUMBERS), "boolean", "String"];
const BOXES = { int: "Integer", char: "Character" };
const LITERALS = {
  byte: ["(byte) 127", "(byte) -128", "(byte) 3"],
  short: ["(short) 32767", "(short) -5", "(short) 300"],
  char: ["'a'", "'0'", "'\\uffff'", "'\\0'"],
  int: ["0", "1", "-1", "2", "7", "-13", "31", "33", "1000003", "2147483647", "-2147483648", "0xcafebabe"],
  long: ["0L", "3L", "-1L", "65L", "4294967296L", "9007199254740993L", "9223372036854775807L", "Long.MIN_VALUE"],
  float: ["0f", "0.1f", "-2.5f", "3e9f", "1e-5f", "16777217f"],
  double: ["0.0", "-0.0", "0.1", "2.5", "-7.75", "1e10", "1e-7", "3e300", "Double.NaN"],
  boolean: ["true", "false"],
  String: ['"s"', '""'],
};

class Writer {
  #state;
  #names = 0;

  constructor(seed) {
    this.#state = seed;
  }

  below(limit) {
    this.#state = Math.imul(this.#state, 1664525) + 1013904223 >>> 0;
    return Math.floor(this.#state / 2 ** 32 * limit);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** A local, a static field, an array's element or a wrapper. */
  variable(type) {
    return this.pick([`${type}1`, `${type}1`, `${type}Field`, `${type}s[${this.below(2)}]`, `${type}s[int1++ & 1]`]);
  }

  /** An expression that can be assigned to the type. */
  value(type, depth) {
    if (depth <= 0) return this.pick([this.pick(LITERALS[type]), this.variable(type), `${type}Box`]);
    const part = (types) => this.value(this.pick(types), depth - 1 - this.below(2));
    const common = [() => `(${part(["boolean"])} ? ${part([type])} : ${part([type])})`];
    if (type === "String") {
      return this.pick([
        ...common,
        () => `(+${part(NUMBERS)} + ${part([type])} + ${part(TYPES.filter((each) => each !== "char"))})`,
      ])();
    }
    if (type === "boolean") {
      return this.pick([
        ...common,
        () => `(${part(NUMBERS)} ${this.pick(["<", "<=", ">", ">="])} ${part(NUMBERS)})`,
        () => `(+${part(NUMBERS)} ${this.pick(["==", "!="])} ${part(NUMBERS)})`,
        () => `(!${part([type])} ${this.pick(["&&", "||", "&", "|", "^", "=="])} ${part([type])})`,
      ])();
    }
    const operands = NUMBERS.slice(0, Math.max(NUMBERS.lastIndexOf(type), 5) + 1);
    const isWhole = WHOLE.includes(type);
    const operator = () => this.pick(["+", "-", "*", "/", "%", ...isWhole ? ["&", "|", "^", "<<", ">>", ">>>"] : []]);
    const narrowed = (code) => ["byte", "short", "char"].includes(type) ? `((${type}) +(${code}))` : `(${code})`;
    return this.pick([
      ...common,
      () => narrowed(`${part(operands)} ${operator()} ${part(operands)}`),
      () => narrowed(`${part(operands)} ${operator()} ${part(operands)} ${operator()} ${part(operands)}`),
      () => narrowed(`${this.pick(isWhole ? ["-", "+", "~"] : ["-"])} ${part(operands)}`),
      () => narrowed(`${part(["boolean"])} ? ${part(operands)} : ${part(operands)}`),
      () => narrowed(`Math.${this.pick(["max", "min"])}(${part(operands)}, Math.abs(${part(operands)}))`),
      () => `((${type}) + ${part(NUMBERS)})`,
      () => `(${this.variable(type)} ${operator()}= ${part(isWhole ? WHOLE : NUMBERS)})`,
      () => `(${this.variable(type)} ${this.pick(["+", "-", "*", "/"])}= ${part(NUMBERS)})`,
      () => `(${this.pick([`${this.variable(type)}++`, `--${this.variable(type)}`, `${type}Box--`])})`,
    ])();
  }

  statement(depth, loops) {
    const type = this.pick(TYPES);
    const test = () => this.value("boolean", 2);
    const name = `n${this.#names++}`;
    const block = (inner = loops) => `{ ${this.statement(depth - 1, inner)} ${this.statement(depth - 1, inner)} }`;
    const simple = [
      () => `show(${this.value(this.pick(TYPES), 3)});`,
      () => `show(${this.value(this.pick(NUMBERS), 4)});`,
      () =>
        type === "String"
          ? `String1 += ${this.value("float", 1)};`
          : `${this.variable(type)} = ${this.value(type, 3)};`,
      ...loops.length ? [() => `if (${test()}) ${this.pick(["break", "continue"])} ${this.pick(loops)};`] : [],
    ];
    return this.pick(
      depth <= 0 ? simple : [
        () => `if (${test()}) ${block()} else ${block()}`,
        () => `${name}: for (int ${name} = 0; ${name} < 2; ${name}++) ${block([...loops, name])}`,
        () => `${name}: for (long ${name} : ints) { show(${name}); ${block([...loops, name])} }`,
        () => `{ int ${name} = 0; ${name}: do ${block([...loops, name])} while (++${name} < 2 && ${test()}); }`,
        () =>
          `switch (${this.value("int", 2)} & 3) { case 0: ${block()} default: ${block()} break; case 2: ${block()} }`,
        () => `try ${block()} catch (ArithmeticException ${name}) { show("zero"); } finally { show(int1); }`,
      ],
    )();
  }

  declarations(suffix, modifier) {
    return TYPES.map((type) => `${modifier}${type} ${type}${suffix} = ${this.pick(LITERALS[type])};`).join(" ");
  }

  method(name) {
    const others = TYPES.map((type) => {
      const box = BOXES[type] ?? type[0].toUpperCase() + type.slice(1);
      const literal = () => this.pick(LITERALS[type]);
      return `${type}[] ${type}s = {${literal()}, ${literal()}}; ${box} ${type}Box = ${literal()};`;
    });
    const body = [0, 0, 0, 0, 0, 0, 1, 2].map((depth) =>
      `try { ${this.statement(depth, [])} } catch (ArithmeticException e) { show("zero"); }`
    );
    return `static void ${name}() {\n${this.declarations("1", "")} ${others.join(" ")}\n${
      body.join("\n")
    }\nflush();\n}`;
  }
}

/** The program of this seed, as a file. */
export function generate(seed) {
  const writer = new Writer(seed * 7919);
  const methods = Array.from({ length: 25 }, (_, index) => `part${index}`);
  const overloads = TYPES.filter((type) => type !== "char").map((type) =>
    `static void show(${type} value) { line.append(" ${type[0]}" + value); if (line.length() > 100) flush(); }`
  );
  const text = `public class Generated${seed} {
    static StringBuilder line = new StringBuilder();
    ${writer.declarations("Field", "static ")}
    ${overloads.join("\n")}
    static void show(char value) { show("'" + (int) value); }
    static void flush() { System.out.println(line); line.setLength(0); }
    ${methods.map((name) => writer.method(name)).join("\n")}
    public static void main(String[] args) { ${methods.map((name) => `${name}();`).join(" ")} }
  }`;
  return { name: `Generated${seed}.java`, text };
}

/** The seeds whose outputs are kept. */
export const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
