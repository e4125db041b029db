import java.awt.Color;

/** Never moves, and is hard to beat. */
public class Rock extends Critter {
    public Direction getMove() {
        return Direction.CENTER;
    }

    public FoodType getFoodType() {
        return FoodType.MEAT;
    }

    public Speed getSpeed() {
        return Speed.SLOW;
    }

    public Color getColor() {
        return Color.GRAY;
    }

    public String toString() {
        return "o";
    }
}
