title: The zoo
rules: zoo
size: 36x24

species: [ant, bird, cat, lion]
# The stock checks allow all that the handout leaves open, such as a short first leg.
stock: [ant, bird, cat, lion]
structure:
  ant: [private fields, comment]
  bird: [private fields, comment]
  cat: [private fields, comment]
  lion: [extends cat, inherits getFoodType, no static state, comment]
own: [exists, differs]

points:
  ant: 18
  bird: 20
  bird.moves: 6
  bird.glyph: 4
  cat: 20
  cat.moves: 8
  lion: 32
  lion.moves: 8
  lion.sleep: 8
  own: 10
hidden: [lion.sleep]

entry: hare
bystanders: rock:10 lemming:10
