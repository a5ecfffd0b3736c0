# Fast enough to choose its fights, and too frail to pick any.
format: 1
game: full-thrust
name: Sextant
type: Scout
faction: human

mass: 10
hull: 2
thrust: 8

systems:
  - beam-1
  - fire-control
  - pds
