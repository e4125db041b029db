import java.awt.Color;
import java.util.Random;

/** A big, slow cat that naps after every eight moves, then goes on where it left off. */
public class Lion extends Cat {
    private final Random random = new Random();
    private int moves;
    private int napLeft;
    private boolean asleep;

    @Override
    public Direction getMove() {
        asleep = napLeft > 0;
        if (asleep) {
            napLeft--;
            return Direction.CENTER;
        }
        moves++;
        if (moves % 8 == 0) {
            napLeft = random.nextInt(6);
        }
        return super.getMove();
    }

    @Override
    public Speed getSpeed() {
        return Speed.SLOW;
    }

    @Override
    public Color getColor() {
        return Color.ORANGE;
    }

    @Override
    public String toString() {
        return asleep ? "Z" : "L";
    }
}
