import java.awt.Color;
import java.util.Random;

/** A hunter that prowls five cells at a time in a random direction. */
public class Cat extends Critter {
    private final Random random = new Random();
    private int moves;
    private Direction heading;

    public Direction getMove() {
        if (moves % 5 == 0) {
            heading = Directions[random.nextInt(4)];
        }
        moves++;
        return heading;
    }

    public FoodType getFoodType() {
        return FoodType.MEAT;
    }

    public Speed getSpeed() {
        return Speed.MEDIUM;
    }

    public Color getColor() {
        return Color.MAGENTA;
    }

    public String toString() {
        return "c";
    }
}
