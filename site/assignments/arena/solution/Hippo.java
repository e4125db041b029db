import java.awt.Color;
import java.util.Random;

/** Lumbers five cells at a time in a random direction. It pounces until it is old, then forfeits. */
public class Hippo extends GVcritter {
    private final int oldAge = 300 + new Random().nextInt(201);
    private Direction heading;

    public Hippo(Location loc) {
        super(loc);
        setColor(Color.GRAY);
        setSpecies(Species.HIPPO);
    }

    public Direction getMoveDirection() {
        if (steps % 5 == 0) {
            heading = Direction.random();
        }
        steps++;
        return heading;
    }

    public Attack getAttack(GVcritter opponent) {
        return steps < oldAge ? Attack.POUNCE : Attack.FORFEIT;
    }
}
