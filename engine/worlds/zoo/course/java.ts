import type { JavaInterface } from "../../course/mod.ts";

const classes = `
public abstract class Critter extends ZooCritter {
  public enum Direction { NORTH, EAST, SOUTH, WEST, CENTER }
  public enum FoodType { GRASS, MEAT }
  public enum Speed { FAST, MEDIUM, SLOW }
  public static final Direction[] Directions = Direction.values();
  public static final Speed[] Speeds = Speed.values();
  protected CritterInfo info;

  @Hook public abstract Direction getMove();
  @Hook public abstract FoodType getFoodType();
  @Hook public abstract Speed getSpeed();
  @Hook public abstract Color getColor();
  @Hook public String toString() { throw new UnsupportedOperationException("a critter needs its own toString()"); }
  @Hook public void onMate(Critter other) {}
  @Hook public void onEat() {}
  @Hook public void onWin() {}
  @Hook public void onDeath() {}
  public void setCritterInfo(CritterInfo info) { this.info = info; }

  @Born final void $welcome() { setCritterInfo($senses()); }
  @Js("$this.info") private native CritterInfo $senses();
}

@Engine interface CritterInfo {
  int getX();
  int getY();
  int getHungerLevel();
  boolean hasMated();
  String getNeighbor(Critter.Direction direction);

  // The engine's own info lacks these. A student's class that implements this may have them.
  @Js("$this.getWidth?.() ?? $java.grid?.width") int getWidth();
  @Js("$this.getHeight?.() ?? $java.grid?.height") int getHeight();
  @Js("$this.getNumSteps?.() ?? $java.stepsTaken()") int getNumSteps();
  @Js("$java.giveUp($this)") void suicide();
}`;

const engine = `
@Engine("$.rulesOf(Zoo)") public abstract class Zoo extends World {
  public boolean moverWins(Grid grid, Agent mover, Agent other);
  public void mate(Grid grid, Agent mover, Agent partner);
  public void eat(Grid grid, Agent critter);
}`;

export const java: JavaInterface = { classes, engine, telltale: /\bFoodType\s+getFoodType\b/ };
