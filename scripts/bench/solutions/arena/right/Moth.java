import java.awt.Color;
import java.util.Random;

public class Moth extends GVcritter {
    private static final Random DICE = new Random();
    private Direction way = Direction.random();

    public Moth(Location loc) {
        super(loc);
        setColor(new Color(255, 255, 0));
    }

    private void turn() {
        way = switch (way) {
            case NORTH -> Direction.EAST;
            case EAST -> Direction.SOUTH;
            case SOUTH -> Direction.WEST;
            case WEST -> Direction.NORTH;
        };
    }

    public Direction getMoveDirection() {
        if (DICE.nextInt(10) >= 7) turn();
        return way;
    }

    public Attack getAttack(GVcritter opponent) {
        turn();
        turn();
        Attack guess = DICE.nextBoolean() ? Attack.SCRATCH : Attack.POUNCE;
        return opponent.getSpecies() == Species.ANT ? Attack.ROAR : guess;
    }
}
