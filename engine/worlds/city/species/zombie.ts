import { Person } from "../person.ts";

/** Shambles about, and keeps on towards any human that it sees. Every subclass counts as a zombie. */
export class Zombie extends Person {
  act(): number {
    if (!this.sees("human") && this.random.chance(this.zombieTurn)) this.face(this.random.direction());
    return 1;
  }

  override getColor(): string {
    return "red";
  }
}
