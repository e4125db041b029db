import type { Attack } from "../../attack.ts";
import { Bird } from "./bird.ts";

/** A bird that is born hungry, and gets hungry again in every fight. */
export class Vulture extends Bird {
  hungry = true;

  override eat(): boolean {
    const eats = this.hungry;
    this.hungry = false;
    return eats;
  }

  override fight(glyph: string): Attack {
    this.hungry = true;
    return super.fight(glyph);
  }

  override getColor(): string {
    return "black";
  }
}
