import java.util.HashMap;
import java.util.Map;

public class MyArena extends Arena {
    // The cell that a move from (x, y) leads to. The edges are joined: see grid.getWidth() and grid.getHeight().
    private Cell destination(Grid grid, int x, int y, Direction direction) {
        int width = grid.getWidth();
        int height = grid.getHeight();
        return switch (direction) {
            case NORTH -> grid.cell(x, (y + height - 1) % height);
            case SOUTH -> grid.cell(x, (y + 1) % height);
            case EAST -> grid.cell((x + 1) % width, y);
            default -> grid.cell((x + width - 1) % width, y);
        };
    }

    // An attacker that forfeits loses; else a defender that forfeits does. Equal attacks toss a coin,
    // with Math.random(). Pounce beats roar, roar beats scratch, and scratch beats pounce.
    public boolean attackerWins(Grid grid, Agent attacker, Attack attack, Attack defence) {
        if (attack == Attack.FORFEIT) {
            return false;
        }
        if (defence == Attack.FORFEIT) {
            return true;
        }
        if (attack == defence) {
            return Math.random() < 0.5;
        }
        return switch (attack) {
            case POUNCE -> defence == Attack.ROAR;
            case ROAR -> defence == Attack.SCRATCH;
            default -> defence == Attack.POUNCE;
        };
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
