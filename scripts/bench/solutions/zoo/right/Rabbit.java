import java.awt.Color;

public class Rabbit extends Critter {
    private int hop;
    private int mealsToGo = 3;

    public Direction getMove() {
        if (sees(Direction.NORTH, "L")) return Direction.SOUTH;
        if (sees(Direction.EAST, "L")) return Direction.WEST;
        if (sees(Direction.SOUTH, "L")) return Direction.NORTH;
        if (sees(Direction.WEST, "L")) return Direction.EAST;
        for (int i = 0; i < 4 && info.getHungerLevel() >= 6; i++) {
            if (sees(Directions[i], "\"")) return Directions[i];
        }
        hop = hop == 3 ? 1 : hop + 1;
        return hop == 3 ? Direction.EAST : Direction.NORTH;
    }

    private boolean sees(Direction direction, String glyph) {
        return glyph.equals(info.getNeighbor(direction));
    }

    public void onEat() { mealsToGo--; }
    public FoodType getFoodType() { return FoodType.GRASS; }
    public Speed getSpeed() { return mealsToGo > 0 ? Speed.MEDIUM : Speed.SLOW; }
    public Color getColor() { return Color.PINK; }
    public String toString() { return info.hasMated() ? "R" : "r"; }
}
