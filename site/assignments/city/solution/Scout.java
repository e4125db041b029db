import java.awt.Color;

/** A human that turns about at a wall, and otherwise keeps straight on. */
public class Scout extends Human {
    public int act() {
        if (sees("zombie")) {
            turnAround();
            return 2;
        }
        if (isBlocked()) {
            turnAround();
        }
        return 1;
    }

    public Color getColor() {
        return Color.CYAN;
    }
}
