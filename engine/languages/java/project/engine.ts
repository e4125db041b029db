/**
 * The engine's interface, described to the Java compiler once. The courses and instructors' base classes build on it.
 * Only in those files do `native` and these annotations count:
 *
 * | On | Annotation | Meaning |
 * | --- | --- | --- |
 * | a class | `@Engine` | it describes the engine's class of that name, or of the code in `@Engine("…")`. All its methods are native |
 * | | `@Fleeting` | its objects answer only in their turn, so code that keeps one gets a snapshot |
 * | | `@ShowsInitial` | a species is drawn as the first letter of its name |
 * | | `@Undescribed` | the world calls whichever methods have the names that it knows |
 * | an enum | `@Growing` | it has every constant that the code names |
 * | a method | `native` | it calls the engine's method of that name. Unless it is `final`, the engine calls what overrides it |
 * | | `@Property` | `getX()` or `isX()` reads the engine's `x` |
 * | | `@Js("…")` | it is this code, with `$0`, `$1`… for its arguments, `$this` and `$class` |
 * | | `@Hook` | the engine calls it by its name |
 * | | `@Before("m")`, `@IfNull("…")` | a hook calls `m` first, or answers this in place of null |
 * | | `@Born` | it is called after a species' constructor |
 * | | `@OnlyFor("a b")` | `@Before` and `@Born` skip it unless the code has one of these words |
 * | | `@FromEngine` | it makes its result for a hook's parameter or, if it takes nothing, for a constructor's |
 *
 * An enum that has the name of a family of constants stands for that family.
 */
export const ENGINE_SOURCE = `
public enum Direction {
  NORTH, EAST, SOUTH, WEST, CENTER;

  public static Direction random() { return quartersFromNorth((int) (Math.random() * 4)); }
  public Direction turned(int quarters) { return this == CENTER ? CENTER : quartersFromNorth(ordinal() + quarters); }

  private static Direction quartersFromNorth(int quarters) {
    switch (quarters & 3) {
      case 0: return NORTH;
      case 1: return EAST;
      case 2: return SOUTH;
      default: return WEST;
    }
  }
}

@Engine public final class Cell {}

@Engine public abstract class Agent {
  public Color getColor();
  public String toString();
}

@Engine public abstract class Actor extends Agent {
  public abstract void act();

  @Property public final Grid getGrid();
  @Property public final Cell getCell();
  @Property public final int getX();
  @Property public final int getY();
  public final Cell freeCell();
  public final Actor neighbor();
  public final Actor neighbor(String species);
  public final <T extends Agent> T neighbor(Class<T> kind);
  public final List<Actor> neighbors();
  public final List<Actor> neighbors(String species);
  public final List<Actor> neighbors(String species, int radius);
  public final <T extends Agent> List<T> neighbors(Class<T> kind);
  public final <T extends Agent> List<T> neighbors(Class<T> kind, int radius);
  public final void moveTo(Cell cell);
  public final Agent spawn(String species, Cell cell);
  public final void kill(Agent other);
  public final void kill(Agent other, String cause);
  public final void die();
  public final void die(String cause);
  public final Agent become(String species);
  public final Agent become(String species, String cause);
}

@Engine public final class Grid {
  @Property public int getWidth();
  @Property public int getHeight();
  @Property public int getSteps();
  @Js("$.entryOf($this.options, $0, 'option')") public double option(String name);
  @Js("$.entryOf($this.traits, $0, 'trait')") public Trait trait(String name);
  public double luck(Agent agent);

  public void each(Consumer<Agent> visit);
  public void inRandomOrder(Consumer<Agent> visit);
  public void eachCell(Consumer<Cell> visit);

  public Cell cell(int x, int y);
  public int x(Cell cell);
  public int y(Cell cell);
  public Cell next(Cell cell, Direction direction);
  public List<Cell> around(Cell cell);
  public List<Cell> around(Cell cell, int radius);
  public int get(String layer, Cell cell);
  public void set(String layer, Cell cell, int value);
  public String ground(Cell cell);
  public void setGround(Cell cell, String ground);
  public void sow(double chance);
  public void scatter(int count);

  public Agent at(Cell cell);
  public List<Agent> allAt(Cell cell);
  public List<Agent> allAt(Cell cell, String species);
  public <T extends Agent> List<T> allAt(Cell cell, Class<T> kind);
  public String speciesAt(Cell cell);
  public boolean isFree(Cell cell);
  public int countAround(Cell cell);
  public int countAround(Cell cell, String species);
  public int countAround(Cell cell, Class kind);
  public int count();
  public int count(String species);
  public int count(Class kind);
  public boolean isAlive(Agent agent);
  public boolean isNew(Agent agent);
  public Cell cellOf(Agent agent);
  public String speciesOf(Agent agent);
  public int idOf(Agent agent);
  public Agent withId(int id);
  public Color colorOf(Agent agent);
  public String groundUnder(Agent agent);
  public Direction facingOf(Agent agent);
  public Cell ahead(Agent agent);
  public Cell ahead(Agent agent, int quarters);
  public boolean sees(Agent agent, Direction direction, String species, int distance);
  public boolean sees(Agent agent, Direction direction, Class kind, int distance);
  public List<Agent> touching(String species, String others);
  public <T extends Agent> List<T> touching(Class<T> kind, Class others);

  public void move(Agent agent, Cell cell);
  public Agent walk(Agent agent, Direction direction);
  public boolean advance(Agent agent);
  public void face(Agent agent, Direction direction);
  public void turn(Agent agent, int quarters);
  public Agent spawn(String species, Cell cell);
  public Cell birthplace(Agent parent);
  public Cell birthplace(Agent parent, Agent partner);
  public void kill(Agent agent);
  public void kill(Agent agent, String cause);
  public void kill(Agent agent, String cause, Agent by);
  public Agent convert(Agent agent, String species);
  public Agent convert(Agent agent, String species, String cause);
  public Agent convert(Agent agent, String species, String cause, Agent by);
  public void award(String species, double points);
  public void reportFight(Agent winner, Agent loser);
  public void reportMeal(Agent agent);
}

@Engine public final class Trait {
  public int get(Agent agent);
  public void set(Agent agent, int value);
  public void add(Agent agent, int amount);
}

@Engine("$.rulesOf(undefined, actInRandomOrder)") public abstract class World {
  protected final void size(int width, int height);
  protected final void speed(double stepsPerSecond);
  protected final void edges(String wrapOrWalls);
  protected final void neighbors(int eightOrFour);
  protected final void shared(boolean isShared);
  protected final void facing(boolean hasFacing);
  protected final void ground(String kind);
  protected final void species(String name, Class kind);
  protected final void population(String species, int count);
  protected final void option(String name, double chance);
  protected final void option(String name, double usual, double min, double max);
  protected final void layer(String name, int max, Color color);
  protected final void trait(String name);

  public void setup(Grid grid);
  public void step(Grid grid);
  public boolean ended(Grid grid);
  public void born(Grid grid, Agent agent);
}`;
