import java.awt.Color;

/** A fast grazer that flies round a square, and points the way that it last went. */
public class Bird extends Critter {
    private static final String[] BEAKS = {"^", ">", "v", "<"};
    private int moves;
    private int side;

    public Direction getMove() {
        side = moves / 3 % 4;
        moves++;
        return Directions[side];
    }

    public FoodType getFoodType() {
        return FoodType.GRASS;
    }

    public Speed getSpeed() {
        return Speed.FAST;
    }

    public Color getColor() {
        return Color.RED;
    }

    public String toString() {
        return BEAKS[side];
    }
}
