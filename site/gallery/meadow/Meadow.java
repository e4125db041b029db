import java.awt.Color;

public class Meadow extends World {
    /** Grass can be eaten once it has grown for this many steps. */
    static final int LUSH = 30;

    public Meadow() {
        population("rabbit", 150);
        population("fox", 20);
        option("breeding", 0.12);
        option("cubs", 0.1);
        layer("grass", LUSH, new Color(154, 205, 50));
    }

    public void setup(Grid grid) {
        grid.eachCell(cell -> grid.set("grass", cell, (int) (Math.random() * (LUSH + 1))));
    }

    public void step(Grid grid) {
        super.step(grid);
        grid.eachCell(cell -> grid.set("grass", cell, Math.min(LUSH, grid.get("grass", cell) + 1)));
    }
}
