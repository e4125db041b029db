import java.awt.Color;
import java.util.Random;

/** Goes east or west for 2 to 4 moves, then climbs one cell. It rests for 3 steps after a meal. */
public class Goat extends Critter {
    private final Random random = new Random();
    private Direction heading;
    private int left = -1;
    private int rest;

    public Direction getMove() {
        if (rest > 0) {
            rest--;
            return Direction.CENTER;
        }
        if (left < 0) {
            heading = random.nextBoolean() ? Direction.EAST : Direction.WEST;
            left = 2 + random.nextInt(3);
        }
        left--;
        return left < 0 ? Direction.NORTH : heading;
    }

    public void onEat() {
        rest = 3;
    }

    public FoodType getFoodType() {
        return FoodType.GRASS;
    }

    public Speed getSpeed() {
        return random.nextDouble() < 0.25 ? Speed.SLOW : Speed.MEDIUM;
    }

    public Color getColor() {
        return Color.WHITE;
    }

    public String toString() {
        return rest > 0 ? "g" : "G";
    }
}
