import java.awt.Color;

/** Hops until something is in the way, then turns right, chanting as it goes. */
public class Giant extends Critter {
    private static final String[] CHANT = {"fee", "fie", "foe", "fum"};
    private int moves;

    public Action getMove(CritterInfo info) {
        moves++;
        Neighbor front = info.getFront();
        if (front == Neighbor.OTHER) {
            return Action.INFECT;
        }
        return front == Neighbor.EMPTY ? Action.HOP : Action.RIGHT;
    }

    public Color getColor() {
        return Color.GRAY;
    }

    public String toString() {
        return CHANT[moves / 6 % 4];
    }
}
