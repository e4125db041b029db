import java.awt.Color;

/** Shambles about, and keeps on towards any human that it sees. */
public class Zombie extends Person {
    public int act() {
        if (!sees("human") && Math.random() < getZombieTurn()) {
            face(Direction.random());
        }
        return 1;
    }

    public Color getColor() {
        return Color.RED;
    }
}
