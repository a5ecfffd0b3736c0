# Broadside mounts bear to both sides at once.
format: 1
game: full-thrust
edition: cross-dimensions
name: Trellis
type: Heavy Cruiser

mass: 78
hull: 22
armour: 4
thrust: 4

systems:
  - beam-3 FS AS AP FP
  - 2x beam-2 FS AS AP FP
  - graser-1 FP F FS
  - 2x fire-control
  - 3x scattergun
  - screen-1 advanced
  - sensors-1
