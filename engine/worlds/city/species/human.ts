import { Person } from "../person.ts";

/** Strolls about, and runs from any zombie that it sees. Every subclass counts as a human. */
export class Human extends Person {
  act(): number {
    if (this.sees("zombie")) {
      this.turnAround();
      return 2;
    }
    if (this.random.chance(this.humanTurn)) this.face(this.random.direction());
    return 1;
  }

  override getColor(): string {
    return "white";
  }
}
