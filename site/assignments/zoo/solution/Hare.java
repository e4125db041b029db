import java.awt.Color;

/** Goes for grass that it can see, and otherwise runs south. */
public class Hare extends Critter {
    public Direction getMove() {
        for (Direction direction : Directions) {
            if (direction != Direction.CENTER && info.getNeighbor(direction).equals("\"")) {
                return direction;
            }
        }
        return Direction.SOUTH;
    }

    public FoodType getFoodType() {
        return FoodType.GRASS;
    }

    public Speed getSpeed() {
        return Speed.SLOW;
    }

    public Color getColor() {
        return new Color(160, 110, 60);
    }

    public String toString() {
        return "h";
    }
}
