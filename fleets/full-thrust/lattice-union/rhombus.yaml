# Scatterguns in place of PDS, and an advanced drive.
format: 1
game: full-thrust
edition: cross-dimensions
name: Rhombus
type: Destroyer

mass: 32
hull: 10
thrust: 6A

systems:
  - beam-2 FP F FS
  - beam-1
  - 2x missile
  - fire-control
  - scattergun
