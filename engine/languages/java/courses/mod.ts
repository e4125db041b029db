import { arena } from "./arena.ts";
import type { Course } from "./course.ts";

const zoo: Course = {
  base: "Critter",
  telltale: /\bFoodType\s+getFoodType\b/,
  engineBase: "ZooCritter",
  hooks: ["getMove", "getFoodType", "getSpeed", "getColor", "toString", "onMate", "onEat", "onWin", "onDeath"],
  welcome: "this.$welcome$CritterInfo(this.info);",
  before: new Map([["onEat", "$.stayDoomed(this.info);"]]),
  source: `
    public abstract class Critter {
      public enum Direction { NORTH, EAST, SOUTH, WEST, CENTER }
      public enum FoodType { GRASS, MEAT }
      public enum Speed { FAST, MEDIUM, SLOW }
      public static final Direction[] Directions = Direction.values();
      public static final Speed[] Speeds = Speed.values();
      protected CritterInfo info;

      public abstract Direction getMove();
      public abstract FoodType getFoodType();
      public abstract Speed getSpeed();
      public abstract Color getColor();
      public String toString() { throw new UnsupportedOperationException("a critter needs its own toString()"); }
      public void onMate(Critter other) {}
      public void onEat() {}
      public void onWin() {}
      public void onDeath() {}
      public void setCritterInfo(CritterInfo info) { this.info = info; }
      final void $welcome(CritterInfo info) { setCritterInfo(info); }
    }
    interface CritterInfo {
      int getX(); int getY(); int getHungerLevel(); boolean hasMated(); String getNeighbor(Critter.Direction direction);
      int getWidth(); int getHeight(); int getNumSteps(); void suicide();
    }`,
};

// As in the course's simulator, a critter learns where it is only after its constructor has run.
const forage: Course = {
  base: "Critter",
  telltale: /\bAttack\s+fight\s*\(\s*String\b/,
  engineBase: "ForageCritter",
  hooks: [
    "getMove",
    "eat",
    "fight",
    "getColor",
    "toString",
    "win",
    "lose",
    "sleep",
    "wakeup",
    "mate",
    "mateEnd",
    "reset",
  ],
  welcome: "this.$welcome$CritterInfo(this);",
  before: new Map([
    ["lose", "this.setAlive$boolean(false);"],
    ["sleep", "this.setAwake$boolean(false);"],
    ["wakeup", "this.setAwake$boolean(true);"],
  ]),
  ifNull: new Map([["getMove", "Direction.CENTER"]]),
  source: `
    public abstract class Critter {
      public enum Direction { NORTH, SOUTH, EAST, WEST, CENTER }
      public enum Attack { ROAR, POUNCE, SCRATCH, FORFEIT }
      private CritterInfo senses;
      private boolean alive = true, awake = true;

      public Direction getMove() { return Direction.CENTER; }
      public boolean eat() { return false; }
      public Attack fight(String opponent) { return Attack.FORFEIT; }
      public Color getColor() { return Color.BLACK; }
      public String toString() { return "?"; }
      public void win() {}
      public void lose() {}
      public void sleep() {}
      public void wakeup() {}
      public void mate() {}
      public void mateEnd() {}
      public void reset() {}

      public final int getX() { return senses == null ? 0 : senses.getX(); }
      public final int getY() { return senses == null ? 0 : senses.getY(); }
      public final int getWidth() { return senses == null ? 0 : senses.getWidth(); }
      public final int getHeight() { return senses == null ? 0 : senses.getHeight(); }
      public final String getNeighbor(Direction direction) {
        return senses == null ? " " : senses.getNeighbor(direction);
      }
      public final boolean isAlive() { return alive; }
      public final boolean isAwake() { return awake; }
      public final void setAlive(boolean alive) { this.alive = alive; }
      public final void setAwake(boolean awake) { this.awake = awake; }
      final void $welcome(CritterInfo senses) { this.senses = senses; }
    }
    interface CritterInfo {
      int getX(); int getY(); int getWidth(); int getHeight(); String getNeighbor(Critter.Direction direction);
    }`,
};

const kingdom: Course = {
  base: "Critter",
  telltale: /\bAction\s+getMove\b/,
  engineBase: "KingdomCritter",
  spellings: [["Neighbour", "Neighbor"]],
  hooks: ["getMove", "getColor", "toString"],
  source: `
    public class Critter {
      public enum Direction { NORTH, SOUTH, EAST, WEST }
      public enum Action { HOP, LEFT, RIGHT, INFECT }
      public enum Neighbor { WALL, EMPTY, SAME, OTHER }

      public Action getMove(CritterInfo info) { return Action.LEFT; }
      public Color getColor() { return Color.BLACK; }
      public String toString() { return "?"; }
    }
    interface CritterInfo {
      Critter.Direction getDirection();
      int getInfectCount();
      ${
    ["Front", "Back", "Left", "Right"].map((side) =>
      `Critter.Neighbor get${side}(); Critter.Direction get${side}Direction(); boolean ${side.toLowerCase()}Threat();`
    ).join(" ")
  }
    }`,
};

/** The worlds that have a Java course, by name. */
export const COURSES: Readonly<Record<string, Course>> = { arena, zoo, forage, kingdom };
