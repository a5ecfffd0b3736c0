# The smallest hull that carries a class 2 projector.
format: 1
game: full-thrust
name: Squall
type: Frigate
faction: human
rules: [arc-lightning]

mass: 24
hull: 9
thrust: 6

systems:
  - alc-2 FP F FS
  - 2x alc-1
  - pds
  - fire-control
