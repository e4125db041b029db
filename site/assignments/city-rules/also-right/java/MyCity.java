import java.util.ArrayList;
import java.util.List;

public class MyCity extends City {
    public MyCity() {
        species("human", Runner.class);
    }

    // Whether anyone of a side is within grid.option("sight") cells, straight ahead. A wall ends the view:
    // there grid.next(cell, direction) is null. grid.allAt(cell, kind) lists who is on a cell.
    public boolean sees(Grid grid, Person person, Direction direction, String side) {
        Class<? extends Person> kind = side.equals("human") ? Human.class : Zombie.class;
        Cell cell = grid.cellOf(person);
        for (int distance = 1; distance <= grid.option("sight"); distance++) {
            cell = grid.next(cell, direction);
            if (cell == null) {
                return false;
            }
            if (!grid.allAt(cell, kind).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    // Every human on a zombie's cell, or on one of grid.around(cell), becomes a zombie. Go through everyone
    // with grid.each, and use grid.convert(human, "zombie"). New zombies bite only from the next step on.
    public void bite(Grid grid) {
        List<Agent> bitten = new ArrayList<>();
        grid.each(person -> {
            if (person instanceof Human && isNearZombie(grid, grid.cellOf(person))) {
                bitten.add(person);
            }
        });
        for (Agent human : bitten) {
            grid.convert(human, "zombie", "bitten");
        }
    }

    private boolean isNearZombie(Grid grid, Cell here) {
        List<Cell> cells = grid.around(here);
        cells.add(here);
        for (Cell cell : cells) {
            if (!grid.allAt(cell, Zombie.class).isEmpty()) {
                return true;
            }
        }
        return false;
    }
}

// A human that sees a zombie turns about and runs 2 cells. The stroll is written for you.
class Runner extends Human {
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
}

// The feature of our own: a zombie that stands still until it sees someone.
class Lurker extends Zombie {
    public int act() {
        return sees("human") ? 1 : 0;
    }
}
