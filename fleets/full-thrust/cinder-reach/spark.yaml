# Makes one pass, empties its packs and leaves.
format: 1
game: full-thrust
name: Spark
type: Strike Scout
faction: human

mass: 12
hull: 2
thrust: 8

systems:
  - 2x submunition F
  - beam-1
  - fire-control
