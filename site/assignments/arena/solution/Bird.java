import java.awt.Color;
import java.util.Random;

/** Flies clockwise round a small rectangle, and always roars. */
public class Bird extends GVcritter {
    public Bird(Location loc) {
        super(loc);
        setColor(Color.BLUE);
        setSpecies(Species.BIRD);
        steps = new Random().nextInt(14);
    }

    public Direction getMoveDirection() {
        int place = steps % 14;
        steps++;
        if (place < 3) {
            return Direction.NORTH;
        } else if (place < 7) {
            return Direction.EAST;
        } else if (place < 10) {
            return Direction.SOUTH;
        }
        return Direction.WEST;
    }

    public Attack getAttack(GVcritter opponent) {
        return Attack.ROAR;
    }
}
