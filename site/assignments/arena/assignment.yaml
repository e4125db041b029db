title: The arena
rules: arena
size: 36x24

species: [bird, vulture, hippo]
# The stock checks allow all that the handout leaves open, such as a short first leg.
stock: [bird, vulture, hippo]
structure:
  bird: [private fields, comment]
  vulture: [private fields, comment]
  hippo: [private fields, no static state, comment]
own: [exists, differs, beats ant and bird in 70%]

points:
  bird: 20
  bird.moves: 8
  vulture: 25
  vulture.moves: 8
  vulture.attack: 7
  hippo: 35
  hippo.moves: 12
  hippo.old-age: 12
  own: 20
  own.beats: 10
hidden: [hippo.old-age]

entry: wolf
bystanders: ant:20
