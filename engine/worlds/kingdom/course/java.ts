import type { JavaInterface } from "../../course/mod.ts";

const classes = `
public class Critter extends KingdomCritter {
  public enum Direction { NORTH, SOUTH, EAST, WEST }
  public enum Action { HOP, LEFT, RIGHT, INFECT }
  public enum Neighbor { WALL, EMPTY, SAME, OTHER }

  @Hook public Action getMove(CritterInfo info) { return Action.LEFT; }
  @Hook public Color getColor() { return Color.BLACK; }
  @Hook public String toString() { return "?"; }
}

@Engine @Fleeting interface CritterInfo {
  Critter.Neighbor getFront();
  Critter.Neighbor getBack();
  Critter.Neighbor getLeft();
  Critter.Neighbor getRight();
  Critter.Direction getDirection();
  Critter.Direction getFrontDirection();
  Critter.Direction getBackDirection();
  Critter.Direction getLeftDirection();
  Critter.Direction getRightDirection();
  boolean frontThreat();
  boolean backThreat();
  boolean leftThreat();
  boolean rightThreat();
  int getInfectCount();
}`;

const engine = `
@Engine("$.rulesOf(Kingdom)") public abstract class Kingdom extends World {
  public boolean infects(Grid grid, Agent critter, Agent target);
}`;

export const java: JavaInterface = {
  classes,
  engine,
  telltale: /\bAction\s+getMove\b/,
  spellings: [["Neighbour", "Neighbor"]],
};
