import java.awt.Color;

/** Spins on the spot until there is someone to infect. */
public class Flytrap extends Critter {
    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        }
        return Action.LEFT;
    }

    public Color getColor() {
        return Color.RED;
    }

    public String toString() {
        return "T";
    }
}
