import java.awt.Color;
import java.util.Random;

/** UC San Diego's base class, as Java sees it. It has the name of the world's own, and so extends that. */
public abstract class Critter {
    public enum Direction { NORTH, SOUTH, EAST, WEST, CENTER }
    public enum Attack { POUNCE, ROAR, SCRATCH, FORFEIT }

    protected String displayName;
    protected int level;
    protected Random random = new Random();
    protected CritterInfo info;

    public Critter(String name) {
        displayName = name;
    }

    public int getLevel() {
        return level;
    }

    public void incrementLevel(int amount) {
        level += amount;
    }

    // The world calls these.
    @Hook @IfNull("Direction.CENTER") public abstract Direction getMove();
    @Hook public Attack getAttack(String opponent) { return Attack.FORFEIT; }
    @Hook public boolean eat() { return false; }
    @Hook public Color getColor() { return Color.BLACK; }
    @Hook public final String toString() { return displayName; }
    @Hook public void win() {}
    @Hook public void lose() {}
    @Hook public void sleep() {}
    @Hook public void wakeup() {}
    @Hook public void mate() {}
    @Hook public void mateEnd() {}
    @Hook public void reset() {}

    // As in the course, info is null until the constructor has run.
    @Born private void receiveInfo() {
        info = getInfo();
    }

    @Property private native CritterInfo getInfo();
}

/** The senses of the world's own base class. */
@Engine interface CritterInfo {
    int getX();
    int getY();
    int getWidth();
    int getHeight();
    String getNeighbor(Critter.Direction direction);
    boolean isAlive();
    boolean isAwake();
}
