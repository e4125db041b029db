import java.awt.Color;

/** A fast grazer that always runs east. */
public class Lemming extends Critter {
    public Direction getMove() {
        return Direction.EAST;
    }

    public FoodType getFoodType() {
        return FoodType.GRASS;
    }

    public Speed getSpeed() {
        return Speed.FAST;
    }

    public Color getColor() {
        return Color.BLUE;
    }

    public String toString() {
        return "e";
    }
}
