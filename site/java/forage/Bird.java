import java.awt.Color;

/** Flies round a square and never eats. It roars at an ant, and pounces on all others. */
public class Bird extends Critter {
    private static final Direction[] SIDES = {Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST};
    private static final String[] BEAKS = {"^", ">", "V", "<"};
    private int moves;
    private int side;

    public Direction getMove() {
        side = moves / 3 % 4;
        moves++;
        return SIDES[side];
    }

    public Attack fight(String opponent) {
        return opponent.equals("%") ? Attack.ROAR : Attack.POUNCE;
    }

    public Color getColor() {
        return Color.BLUE;
    }

    public String toString() {
        return BEAKS[side];
    }
}
