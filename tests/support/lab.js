/** A zoo species for the lab's tests. `move` is on line 5, `top` on line 1 and `fields` on line 3. */
export function rabbit({ move = "return Direction.EAST;", top = "", fields = "", color = 'return "tan";' } = {}) {
  return `${top || "// A rabbit."}
class Rabbit extends ZooCritter {
  moves = 0; ${fields}
  getMove() {
    ${move}
  }
  getFoodType() { return FoodType.GRASS; }
  getSpeed() { return Speed.FAST; }
  getColor() { ${color} }
  toString() { return "r"; }
}
`;
}
