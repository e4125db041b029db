import java.awt.Color;
import java.util.Random;

/** Keeps away from the walls, steps aside for its own kind, and changes colour every three moves. */
public class Tiger extends Critter {
    private static final Color[] COLORS = {Color.RED, Color.GREEN, Color.BLUE};
    private final Random random = new Random();
    private Color color = COLORS[random.nextInt(3)];
    private int moves;

    public Action getMove(CritterInfo info) {
        moves++;
        if (moves % 3 == 0) {
            color = COLORS[random.nextInt(3)];
        }
        Neighbor front = info.getFront();
        if (front == Neighbor.OTHER) {
            return Action.INFECT;
        } else if (front == Neighbor.WALL || info.getRight() == Neighbor.WALL) {
            return Action.LEFT;
        }
        return front == Neighbor.SAME ? Action.RIGHT : Action.HOP;
    }

    public Color getColor() {
        return color;
    }

    public String toString() {
        return "TGR";
    }
}
