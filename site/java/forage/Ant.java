import java.awt.Color;

/** Zigzags east, eats all that it finds, and always scratches. */
public class Ant extends Critter {
    private final boolean walkSouth;
    private int moves;

    public Ant(boolean walkSouth) {
        this.walkSouth = walkSouth;
    }

    public Direction getMove() {
        moves++;
        if (moves % 2 == 0) {
            return Direction.EAST;
        }
        return walkSouth ? Direction.SOUTH : Direction.NORTH;
    }

    public boolean eat() {
        return true;
    }

    public Attack fight(String opponent) {
        return Attack.SCRATCH;
    }

    public Color getColor() {
        return Color.RED;
    }

    public String toString() {
        return "%";
    }
}
