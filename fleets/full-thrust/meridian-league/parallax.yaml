# Keeps within 6 of the carrier, and lends it point defence.
format: 1
game: full-thrust
name: Parallax
type: Escort Cruiser
faction: human

mass: 54
hull: 17
armour: 3
thrust: 4

systems:
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-1
  - 5x pds
  - adfc
  - 2x fire-control
  - screen-1
