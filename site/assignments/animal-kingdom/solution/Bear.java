import java.awt.Color;

/** Hops until something is in the way, then turns left. */
public class Bear extends Critter {
    private final boolean polar;
    private int moves;

    public Bear(boolean polar) {
        this.polar = polar;
    }

    public Action getMove(CritterInfo info) {
        moves++;
        Neighbor front = info.getFront();
        if (front == Neighbor.OTHER) {
            return Action.INFECT;
        }
        return front == Neighbor.EMPTY ? Action.HOP : Action.LEFT;
    }

    public Color getColor() {
        return polar ? Color.WHITE : Color.BLACK;
    }

    public String toString() {
        return moves % 2 == 0 ? "/" : "\\";
    }
}
