import type { JavaClass } from "../model/classes.ts";
import { quote } from "../translate/constants.ts";
import type { Unit } from "../translate/unit.ts";
import type { Course } from "./course.ts";

export const arena: Course = {
  base: "GVcritter",
  telltale: /\bextends\s+GVcritter\b/,
  engineBase: "ArenaCritter",
  isExtended: true,
  hooks: ["getMoveDirection", "getAttack", "getColor"],
  welcome: "this.enter();",
  before: new Map([["getMoveDirection", "$locate.call(this);"], ["getAttack", "$locate.call(this);"]]),
  extras,
  source: `
    public abstract class GVcritter {
      public enum Direction {
        NORTH, SOUTH, EAST, WEST;
        public static Direction random() {
          return switch ((int) (Math.random() * 4)) {
            case 0 -> NORTH; case 1 -> SOUTH; case 2 -> EAST; default -> WEST;
          };
        }
      }
      public enum Attack { ROAR, POUNCE, SCRATCH, FORFEIT }
      public enum Species { NONE, ANT, BIRD, HIPPO, VULTURE }
      protected Location myLocation;
      protected int steps;
      private Color myColor = Color.WHITE;
      private Species mySpecies = Species.NONE;

      public GVcritter(Location loc) { myLocation = loc; }
      public abstract Direction getMoveDirection();
      public abstract Attack getAttack(GVcritter opponent);
      public final Color getColor() { return myColor; }
      public final void setColor(Color color) { myColor = color; }
      public final Species getSpecies() { return mySpecies; }
      public final void setSpecies(Species species) { mySpecies = species; }
      public final Location getLocation() { return myLocation; }
      public final void setLocation(Location loc) { myLocation = loc; }
    }
    class Location {
      private int row, col;
      public Location() {}
      public Location(int r, int c) { row = r; col = c; }
      public int getRow() { return row; }
      public int getCol() { return col; }
      public void setRow(int r) { row = r; }
      public void setCol(int c) { col = c; }
    }`,
};

/** The engine tells a fighter only the other's name and colour, and keeps the critters' places to itself. */
function extras(base: JavaClass, species: Map<string, JavaClass>, unit: Unit): { members: string; code: string } {
  const location = base.fields.get("myLocation")!, kinds = base.classes.get("Species")!.js;
  const usesLocation = unit.read.has(location) ||
    [...unit.called].some(({ name }) => /^(getLocation|setLocation|[gs]et(Row|Col))$/.test(name));
  const locate = `
    const old = this.${location.js};
    if (this.row !== undefined && (old?.getRow$() !== this.row || old.getCol$() !== this.column)) $.failToMove();
    this.row = $.currentRow(); this.column = $.currentColumn();
    if (old?.getRow$() !== this.row || old.getCol$() !== this.column) this.${location.js} = $here();`;
  const members = `
    enter() { $speciesOf.set(this.constructor.javaName, this.getSpecies$()); $locate.call(this); }`;
  const code = `
    const $own = new Map([${[...species].map(([name, { js }]) => `[${quote(name)}, ${js}]`)}]), $speciesOf = new Map();
    function $locate() {${usesLocation ? locate : ""} }
    function $here() { return new $$Location().new$int$int$$Location($.currentRow(), $.currentColumn()); }
    function $opponent(opponent) {
      const name = opponent.getSpecies(), label = name.toUpperCase(), Own = $own.get(name);
      const key = Own?.javaName ?? label;
      if (!$speciesOf.has(key)) {
        const all = ${kinds}.values$();
        $speciesOf.set(key, all.find((each) => each.label === label) ?? new ${kinds}().named(label, all.length));
      }
      const color = opponent.getColor();
      return $.standIn((Own ?? ${base.js}).prototype, {
        getSpecies$: () => $speciesOf.get(key), getColor$: () => $.Color.fromCss(color),
        equals: () => false, hashCode: () => 0, toText: () => name,
      });
    }`;
  return { members, code };
}
