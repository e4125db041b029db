import java.awt.Color;

/** Plods west, eats only when nobody is beside it, and gains a level with each win. */
public class Turtle extends Critter {
    public Turtle() {
        super("Tu");
    }

    public Direction getMove() {
        return Direction.WEST;
    }

    public boolean eat() {
        for (Direction direction : Direction.values()) {
            String neighbor = info.getNeighbor(direction);
            if (!neighbor.equals(" ") && !neighbor.equals(".") && !neighbor.equals(displayName)) {
                return false;
            }
        }
        return true;
    }

    public Attack getAttack(String opponent) {
        return random.nextBoolean() ? Attack.ROAR : Attack.POUNCE;
    }

    public void win() {
        incrementLevel(1);
    }

    public Color getColor() {
        return Color.GREEN;
    }
}
