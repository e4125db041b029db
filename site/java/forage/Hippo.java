import java.awt.Color;
import java.util.Random;

/** Wanders until it has had a set number of meals. It scratches while it is hungry, and pounces once it is full. */
public class Hippo extends Critter {
    private final Random random = new Random();
    private int hunger;
    private int moves;
    private Direction heading;

    public Hippo(int hunger) {
        this.hunger = hunger;
    }

    public Direction getMove() {
        if (moves % 5 == 0) {
            heading = Direction.values()[random.nextInt(4)];
        }
        moves++;
        return heading;
    }

    public boolean eat() {
        if (hunger <= 0) {
            return false;
        }
        hunger--;
        return true;
    }

    public Attack fight(String opponent) {
        return hunger > 0 ? Attack.SCRATCH : Attack.POUNCE;
    }

    public Color getColor() {
        return hunger > 0 ? Color.GRAY : Color.WHITE;
    }

    public String toString() {
        return "" + hunger;
    }
}
