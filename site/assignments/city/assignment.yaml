title: The zombie city
rules: city
size: 60x40
populations: human:120 zombie:2

species: [human, zombie]
# The stock checks allow all that the handout leaves open, such as any pace against a wall.
stock: [human, zombie]
structure:
  human: [overrides act, no static state, comment]
  zombie: [overrides act, no static state, comment]
own: [exists, differs]

points:
  human: 45
  human.flight: 15
  human.turning: 12
  zombie: 40
  zombie.chase: 12
  zombie.turning: 12
  own: 15

entry: scout
