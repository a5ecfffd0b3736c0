# Both its beams bear dead ahead.
format: 1
game: full-thrust
name: Firebrand
type: Destroyer
faction: human

mass: 36
hull: 9
armour: 4
thrust: 6

systems:
  - beam-2 AP FP F
  - beam-2 F FS AS
  - beam-1
  - 2x pds
  - fire-control
