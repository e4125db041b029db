import java.awt.Color;

/** Sweeps the arena row by row, and knows how the stock species fight. */
public class Wolf extends GVcritter {
    public Wolf(Location loc) {
        super(loc);
        setColor(Color.MAGENTA);
    }

    public Direction getMoveDirection() {
        steps++;
        return steps % 6 == 0 ? Direction.SOUTH : Direction.WEST;
    }

    public Attack getAttack(GVcritter opponent) {
        if (opponent.getSpecies() == Species.ANT) {
            return Attack.ROAR;
        }
        return opponent.getSpecies() == Species.HIPPO ? Attack.SCRATCH : Attack.POUNCE;
    }
}
