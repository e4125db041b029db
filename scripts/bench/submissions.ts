// Made-up classes of students. No two submissions have the same code, so nothing can be shared between them.

const WAYS = ["NORTH", "EAST", "SOUTH", "WEST"];
const ATTACKS = ["ROAR", "POUNCE", "SCRATCH"];

/** The members of a class that give it a way of walking, in one of the usual styles. */
function walk(method: string, n: number): string {
  const leg = 2 + n % 7;
  const turn = Math.floor(n / 4) % 4;
  const loop = Array.from({ length: 4 + n % 5 }, (_, i) => `Direction.${WAYS[(i * i + turn + (n >> i)) % 4]}`);
  return [
    `#moves = ${n}; #heading = Direction.NORTH;
    ${method}() { if (this.#moves++ % ${leg} === 0) this.#heading = this.random.direction(); return this.#heading; }`,
    `static LOOP = [${loop}]; moves = ${n};
    ${method}() { return Champion.LOOP[Math.floor(this.moves++ / ${leg}) % Champion.LOOP.length]; }`,
    `private heading = this.random.direction();
    ${method}() { if (Math.random() < ${
      0.1 + n / 1000
    }) this.heading = this.random.direction(); return this.heading; }`,
    `count: number = ${n};
    ${method}() { return ++this.count % ${leg} ? Direction.${WAYS[turn]} : Direction.${WAYS[(turn + 1) % 4]}; }`,
  ][n % 4];
}

const looks = (n: number): string => `getColor() { return "hsl(${n} 70% 50%)"; } toString() { return "${n % 10}"; }`;

/** The `n`th student's entry for a tournament, by world. */
export const CHAMPIONS: Record<string, (n: number) => string> = {
  arena: (n) =>
    `class Champion extends ArenaCritter { ${walk("getMoveDirection", n)} ${looks(n)}
      getAttack() { return this.random.chance(0.7) ? Attack.${ATTACKS[n % 3]} : Attack.ROAR; } }`,
  zoo: (n) =>
    `class Champion extends ZooCritter { ${walk("getMove", n)} ${looks(n)}
      getFoodType() { return FoodType.${n % 5 ? "GRASS" : "MEAT"}; }
      getSpeed() { return Speed.${["FAST", "MEDIUM", "SLOW"][n % 3]}; } }`,
};

/** The `n`th student's four zoo species. Every fifth bird has a leg that is one too long. */
export function homework(n: number): Record<string, string> {
  const traits = (color: string, food: string, speed: string): string =>
    `getColor() { return "${color}"; } getFoodType() { return FoodType.${food}; } getSpeed() { return Speed.${speed}; }`;
  return {
    "Ant.ts": `export class Ant extends ZooCritter {
      static parameters = ["boolean"]; moves${n} = 0;
      constructor(private north: boolean) { super(); }
      getMove() {
        if (this.moves${n}++ % 2) return this.north ? Direction.EAST : Direction.WEST;
        return this.north ? Direction.NORTH : Direction.SOUTH;
      }
      toString() { return "%"; } ${traits("black", "GRASS", "FAST")} }`,
    "Bird.ts": `export class Bird extends ZooCritter {
      moves${n} = 0; side = 0;
      getMove() {
        this.side = Math.floor(this.moves${n}++ / ${n % 5 ? 3 : 4}) % 4;
        return [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST][this.side];
      }
      toString() { return "^>v<"[this.side]; } ${traits("red", "GRASS", "FAST")} }`,
    "Cat.ts": `export class Cat extends ZooCritter {
      moves${n} = 0; heading = Direction.NORTH;
      getMove() { if (this.moves${n}++ % 5 === 0) this.heading = this.random.direction(); return this.heading; }
      toString() { return "c"; } ${traits("magenta", "MEAT", "MEDIUM")} }`,
    "Lion.ts": `import { Cat } from "./Cat.ts";
      export class Lion extends Cat {
      nap = 0; slept = false;
      getMove() {
        this.slept = this.nap > 0;
        if (this.slept) { this.nap--; return Direction.CENTER; }
        const way = super.getMove();
        if (this.moves${n} % 8 === 0) this.nap = this.random.int(6);
        return way;
      }
      toString() { return this.slept ? "Z" : "L"; } ${traits("orange", "MEAT", "SLOW")} }`,
  };
}

/** The `n`th student's entry for the kingdom. It looks round, and its looks change. */
export function monarch(n: number): string {
  return `class Monarch extends KingdomCritter {
    turns = ${n};
    getMove(info) {
      this.turns++;
      if (info.getFront() === Neighbor.OTHER) return Action.INFECT;
      if (info.${n % 2 ? "leftThreat" : "backThreat"}()) return Action.LEFT;
      return info.getFront() === Neighbor.EMPTY && this.turns % ${2 + n % 9} ? Action.HOP : Action.RIGHT;
    }
    toString() { return "Mm"[this.turns % 2]; } }`;
}

/** A kingdom species' source, with about so many more lines of methods. */
export function padded(source: string, lines: number): string {
  const helper = (n: number): string => `plan${n}(info) {\n  return info.getInfectCount() > ${n};\n}\n`;
  return source.replace(/\}\s*$/, `${Array.from({ length: lines / 3 }, (_, n) => helper(n)).join("")}}`);
}
