import java.awt.Color;

/** Zigzags east, climbing or falling as it goes, and always scratches. */
public class Ant extends GVcritter {
    private final Direction heading;

    public Ant(Location loc) {
        super(loc);
        setColor(Color.RED);
        setSpecies(Species.ANT);
        heading = Math.random() < 0.5 ? Direction.NORTH : Direction.SOUTH;
    }

    public Direction getMoveDirection() {
        steps++;
        return steps % 2 == 1 ? Direction.EAST : heading;
    }

    public Attack getAttack(GVcritter opponent) {
        return Attack.SCRATCH;
    }
}
