import type { JavaInterface } from "../../course/mod.ts";

const engine = `
@Engine public abstract class Person extends Agent {
  public abstract int act();
  public final boolean sees(String side);
  public final void face(Direction direction);
  public final void turnAround();
  @Property public final Direction getFacing();
  @Property public final boolean isBlocked();
  @Property protected final double getHumanTurn();
  @Property protected final double getZombieTurn();
}

@Engine public class Human extends Person {
  public int act();
}

@Engine public class Zombie extends Person {
  public int act();
}

@Engine("$.rulesOf(City)") public abstract class City extends World {
  public boolean sees(Grid grid, Person person, Direction direction, String side);
  public void cure(Grid grid);
  public void bite(Grid grid);
}`;

export const java: JavaInterface = { engine, telltale: /\bint\s+act\s*\(\s*\)/ };
