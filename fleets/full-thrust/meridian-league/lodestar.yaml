# A cheap escort that closes with other escorts.
format: 1
game: full-thrust
name: Lodestar
type: Frigate
faction: human

mass: 22
hull: 7
thrust: 6

systems:
  - beam-2 FP F FS
  - 2x beam-1
  - pds
  - fire-control
