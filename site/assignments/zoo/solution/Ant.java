import java.awt.Color;

/** A fast grazer that zigzags north-east, or south-west. */
public class Ant extends Critter {
    private final boolean stepsNorth;
    private int moves;

    public Ant(boolean stepsNorth) {
        this.stepsNorth = stepsNorth;
    }

    public Direction getMove() {
        moves++;
        if (moves % 2 == 1) {
            return stepsNorth ? Direction.NORTH : Direction.SOUTH;
        }
        return stepsNorth ? Direction.EAST : Direction.WEST;
    }

    public FoodType getFoodType() {
        return FoodType.GRASS;
    }

    public Speed getSpeed() {
        return Speed.FAST;
    }

    public Color getColor() {
        return Color.BLACK;
    }

    public String toString() {
        return "%";
    }
}
