# Two pulsers that double as point defence.
format: 1
game: full-thrust
name: Limpet
type: Frigate
faction: phalon

mass: 22
hull: 4
armour: 2
thrust: 6

systems:
  - pulser FP F FS
  - pulser F
  - fire-control
  - vapour-shroud
