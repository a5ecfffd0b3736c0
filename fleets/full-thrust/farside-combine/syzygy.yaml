# Built round its spinal beam, with a rack of gunboats to guard the flanks.
format: 1
game: full-thrust
name: Syzygy
type: Dreadnought
edition: continuum

mass: 150
hull: 46
hull_rows: 5
armour: [6, 3]
thrust: 3

systems:
  - spinal-beam range=medium
  - heavy-graser-1 AP FP F
  - heavy-graser-1 F FS AS
  - 2x beam-1
  - 4x pds
  - 3x fire-control advanced
  - screen-1
  - gunboat-rack

loadout:
  - gunboats beam=4 missile=2
