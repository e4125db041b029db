import java.util.HashMap;
import java.util.Map;

public class MyArena extends Arena {
    // The cell that a move from (x, y) leads to. The edges are joined: see grid.getWidth() and grid.getHeight().
    private Cell destination(Grid grid, int x, int y, Direction direction) {
        return grid.cell(x, y);
    }

    // An attacker that forfeits loses; else a defender that forfeits does. Equal attacks toss a coin,
    // with Math.random(). Pounce beats roar, roar beats scratch, and scratch beats pounce.
    public boolean attackerWins(Grid grid, Agent attacker, Attack attack, Attack defence) {
        return true;
    }

    // This is written for you. Everyone chooses, and then they move in random order.
    public void step(Grid grid) {
        Map<Integer, Direction> choices = new HashMap<>();
        grid.each(critter -> choices.put(grid.idOf(critter), askForMove(grid, critter)));
        grid.inRandomOrder(critter -> {
            Cell here = grid.cellOf(critter);
            Cell there = destination(grid, grid.x(here), grid.y(here), choices.get(grid.idOf(critter)));
            Agent other = grid.at(there);
            if (other != null) {
                meet(grid, critter, other);
            } else {
                grid.move(critter, there);
            }
        });
    }
}
