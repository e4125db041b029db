import type { JavaInterface } from "../../course/mod.ts";

const classes = `
@ShowsInitial
public abstract class GVcritter extends ArenaCritter {
  public enum Direction {
    NORTH, SOUTH, EAST, WEST;

    public static Direction random() {
      switch ((int) (Math.random() * 4)) {
        case 0: return NORTH;
        case 1: return SOUTH;
        case 2: return EAST;
        default: return WEST;
      }
    }
  }
  public enum Attack { ROAR, POUNCE, SCRATCH, FORFEIT }
  @Growing public enum Species {
    NONE, ANT, BIRD, HIPPO, VULTURE;

    // The compiler fills these in.
    static final boolean $IS_COVERED = false;
    static final String $IN_CASES = "";
  }

  protected Location myLocation;
  protected int steps;
  private Color myColor = Color.WHITE;
  private Species mySpecies = Species.NONE;

  public GVcritter(Location loc) { myLocation = loc; }
  @Hook @Before("$locate") public abstract Direction getMoveDirection();
  @Hook @Before("$locate") public abstract Attack getAttack(GVcritter opponent);
  @Hook public final Color getColor() { return myColor; }
  public final void setColor(Color color) { myColor = color; }
  public final Species getSpecies() { return mySpecies; }
  public final void setSpecies(Species species) { mySpecies = species; }
  public final Location getLocation() { return myLocation; }
  public final void setLocation(Location loc) { myLocation = loc; }

  // The engine keeps the critters' places to itself, so myLocation is brought up to date before each call.
  private int $lastRow = -1;
  private int $lastColumn;

  @Born @OnlyFor("myLocation getLocation setLocation getRow getCol setRow setCol")
  final void $locate() {
    if ($lastRow >= 0 && !$isWhereItWasPut()) $refuse("changing a critter's own location");
    $lastRow = $row();
    $lastColumn = $column();
    if (!$isWhereItWasPut()) myLocation = $here();
  }
  private boolean $isWhereItWasPut() {
    return myLocation != null && myLocation.getRow() == $lastRow && myLocation.getCol() == $lastColumn;
  }
  @FromEngine static Location $here() { return new Location($row(), $column()); }
  @Js("$java.row()") static native int $row();
  @Js("$java.column()") static native int $column();
  @Js("$.unsupported($0)") static native void $refuse(String feature);

  // The engine tells a fighter only the other's name and colour. The Species of that name is what such a critter of
  // this program has set, or else the constant of that name.
  @Born final void $introduce() { $noteOwn(getSpecies()); }

  @FromEngine static GVcritter $standFor($Opponent other) {
    String name = other.getSpecies();
    if (!$isNoted(name)) $note(name, $speciesCalled(name.toUpperCase()));
    return $standIn(name, other.getColor());
  }
  static Species $speciesCalled(String label) {
    for (Species each : Species.values()) {
      if (each.name().equals(label)) return each;
    }
    boolean mustBeListed = Species.$IS_COVERED && !Species.$IN_CASES.contains(" " + label + " ");
    return mustBeListed ? Species.NONE : $newSpecies(label, Species.values().length);
  }
  @Js("$java.opponents.noteOwn($this, $0)") private native void $noteOwn(Species species);
  @Js("$java.opponents.kinds.has($0)") static native boolean $isNoted(String name);
  @Js("$java.opponents.kinds.set($0, $1)") static native void $note(String name, Species species);
  @Js("$java.opponents.standIn($0, $1, $class)") static native GVcritter $standIn(String name, String color);
  @Js("new $class$Species().named($0, $1)") static native Species $newSpecies(String label, int ordinal);
}

class Location {
  private int row;
  private int col;

  public Location() {}
  public Location(int r, int c) { row = r; col = c; }
  public int getRow() { return row; }
  public int getCol() { return col; }
  public void setRow(int r) { row = r; }
  public void setCol(int c) { col = c; }
}

@Engine interface $Opponent {
  String getSpecies();
  String getColor();
}`;

const engine = `
@Engine("$.rulesOf(Arena)") public abstract class Arena extends World {
  public void meet(Grid grid, Agent mover, Agent other);
  public boolean attackerWins(Grid grid, Agent attacker, Attack attack, Attack defence);

  @Js("((grid, fighter, other) => grid.ask(fighter, 'getAttack', ATTACKS, new Opponent(grid.speciesOf(other), grid.colorOf(other))))($0, $1, $2)")
  public static Attack askForAttack(Grid grid, Agent fighter, Agent other);
  @Js("$0.ask($1, 'getMoveDirection', COMPASS)") public static Direction askForMove(Grid grid, Agent critter);
}`;

export const java: JavaInterface = { classes, engine, telltale: /\bextends\s+GVcritter\b/, isExtended: true };
