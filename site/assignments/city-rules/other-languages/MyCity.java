public class MyCity extends City {
    public MyCity() {
        species("human", Runner.class);
    }

    // Whether anyone of a side is within grid.option("sight") cells, straight ahead. A wall ends the view:
    // there grid.next(cell, direction) is null. grid.allAt(cell, kind) lists who is on a cell.
    public boolean sees(Grid grid, Person person, Direction direction, String side) {
        Class<? extends Person> kind = side.equals("human") ? Human.class : Zombie.class;
        return false;
    }

    // Every human on a zombie's cell, or on one of grid.around(cell), becomes a zombie. Go through everyone
    // with grid.each, and use grid.convert(human, "zombie"). New zombies bite only from the next step on.
    public void bite(Grid grid) {
    }
}

// A human that sees a zombie turns about and runs 2 cells. The stroll is written for you.
class Runner extends Human {
    public int act() {
        if (Math.random() < getHumanTurn()) {
            face(Direction.random());
        }
        return 1;
    }
}

// Then add a feature of your own: a new species here, or an option, layer or trait in the constructor.
