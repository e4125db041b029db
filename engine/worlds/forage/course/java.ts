import type { JavaInterface } from "../../course/mod.ts";

const classes = `
public abstract class Critter extends ForageCritter {
  public enum Direction { NORTH, SOUTH, EAST, WEST, CENTER }
  public enum Attack { ROAR, POUNCE, SCRATCH, FORFEIT }
  private boolean alive = true;
  private boolean awake = true;

  @Hook @IfNull("Direction.CENTER") public Direction getMove() { return Direction.CENTER; }
  @Hook public boolean eat() { return false; }
  @Hook public Attack fight(String opponent) { return Attack.FORFEIT; }
  @Hook public Color getColor() { return Color.BLACK; }
  @Hook public String toString() { return "?"; }
  @Hook public void win() {}
  @Hook @Before("$die") public void lose() {}
  @Hook @Before("$fallAsleep") public void sleep() {}
  @Hook @Before("$wake") public void wakeup() {}
  @Hook public void mate() {}
  @Hook public void mateEnd() {}
  @Hook public void reset() {}

  public final int getX() { return $senses == null ? 0 : $senses.getX(); }
  public final int getY() { return $senses == null ? 0 : $senses.getY(); }
  public final int getWidth() { return $senses == null ? 0 : $senses.getWidth(); }
  public final int getHeight() { return $senses == null ? 0 : $senses.getHeight(); }
  public final String getNeighbor(Direction direction) { return $senses == null ? " " : $senses.getNeighbor(direction); }
  public final boolean isAlive() { return alive; }
  public final boolean isAwake() { return awake; }
  public final void setAlive(boolean alive) { this.alive = alive; }
  public final void setAwake(boolean awake) { this.awake = awake; }

  // As in the course's simulator, a critter learns where it is only after its constructor has run.
  private $Senses $senses;
  @Born final void $welcome() { $senses = $itself(); }
  @Js("$this") private native $Senses $itself();
  final void $die() { alive = false; }
  final void $fallAsleep() { awake = false; }
  final void $wake() { awake = true; }
}

@Engine interface $Senses {
  int getX();
  int getY();
  int getWidth();
  int getHeight();
  String getNeighbor(Critter.Direction direction);
}`;

const engine = `
@Engine("$.rulesOf(Forage)") public abstract class Forage extends World {
  public boolean attackerWins(Grid grid, Agent attacker, Attack attack, Attack defence);
  public void mate(Grid grid, Agent mover, Agent other);
  public int sleepAfterMeal(Grid grid, Agent critter);
}`;

export const java: JavaInterface = { classes, engine, telltale: /\bAttack\s+fight\s*\(\s*String\b/ };
