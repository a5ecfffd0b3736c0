# Rolls many dice, for the most chances of an arc.
format: 1
game: full-thrust
name: Derecho
type: Cruiser
faction: human
rules: [arc-lightning]

mass: 64
hull: 22
armour: 3
thrust: 4

systems:
  - alc-3 FP F FS
  - alc-2 AP FP F
  - alc-2 F FS AS
  - 2x alc-1
  - 3x pds
  - 2x fire-control
  - screen-1
