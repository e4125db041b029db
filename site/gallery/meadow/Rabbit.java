import java.awt.Color;

public class Rabbit extends Actor {
    static final String SPRITE = "rabbit";
    private int energy = 4 + (int) (Math.random() * 6);

    public void act() {
        energy--;
        if (energy < 0) {
            die("starved");
            return;
        }
        Grid grid = getGrid();
        Cell left = getCell();
        Cell next = freeCell();
        if (next != null) {
            moveTo(next);
        }
        if (grid.get("grass", getCell()) == Meadow.LUSH) {
            grid.set("grass", getCell(), 0);
            energy = Math.min(energy + 6, 16);
        }
        if (next != null && energy > 8 && Math.random() < grid.option("breeding")) {
            spawn("rabbit", left);
        }
    }

    public Color getColor() {
        return Color.WHITE;
    }

    public String toString() {
        return "r";
    }
}
