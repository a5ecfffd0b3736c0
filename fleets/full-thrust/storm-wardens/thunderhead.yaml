# Fire its heavy projector at a capital ship, and the arcs kill the escorts.
format: 1
game: full-thrust
name: Thunderhead
type: Battleship
faction: human
rules: [arc-lightning]

mass: 108
hull: 29
armour: 7
thrust: 4

systems:
  - heavy-alc-2 FP F FS
  - heavy-alc-1 AP FP F
  - heavy-alc-1 F FS AS
  - alc-2 AP FP F
  - alc-2 F FS AS
  - 2x alc-1
  - 4x pds
  - 3x fire-control
  - screen-1
