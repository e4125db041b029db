import java.awt.Color;

/** Strolls about, and runs from any zombie that it sees. */
public class Human extends Person {
    public int act() {
        if (sees("zombie")) {
            turnAround();
            return 2;
        }
        if (Math.random() < getHumanTurn()) {
            face(Direction.random());
        }
        return 1;
    }

    public Color getColor() {
        return Color.WHITE;
    }
}
