import java.awt.Color;

public class Fox extends Actor {
    static final String SPRITE = "fox";
    private static final Color RUST = new Color(255, 69, 0);
    private int energy = 15 + (int) (Math.random() * 15);

    public void act() {
        energy--;
        if (energy < 0) {
            die("starved");
            return;
        }
        Rabbit prey = energy < 25 ? neighbor(Rabbit.class) : null;
        if (prey != null) {
            eat(prey);
            return;
        }
        Cell next = freeCell();
        if (next != null) {
            moveTo(next);
        }
    }

    private void eat(Rabbit prey) {
        Cell left = getCell();
        Cell next = prey.getCell();
        kill(prey, "eaten");
        moveTo(next);
        energy = 30;
        if (Math.random() < getGrid().option("cubs")) {
            spawn("fox", left);
        }
    }

    public Color getColor() {
        return RUST;
    }

    public String toString() {
        return "F";
    }
}
