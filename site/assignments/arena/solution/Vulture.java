import java.awt.Color;
import java.util.Random;

/** Circles anticlockwise. It scratches a hippo, and roars at all others. */
public class Vulture extends GVcritter {
    public Vulture(Location loc) {
        super(loc);
        setColor(Color.BLACK);
        setSpecies(Species.VULTURE);
        steps = new Random().nextInt(14);
    }

    public Direction getMoveDirection() {
        int place = steps % 14;
        steps++;
        if (place < 4) {
            return Direction.NORTH;
        } else if (place < 7) {
            return Direction.WEST;
        } else if (place < 11) {
            return Direction.SOUTH;
        }
        return Direction.EAST;
    }

    public Attack getAttack(GVcritter opponent) {
        return opponent.getSpecies() == Species.HIPPO ? Attack.SCRATCH : Attack.ROAR;
    }
}
