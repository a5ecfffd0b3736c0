# Its plasma bolt breaks up formations and fighter screens.
format: 1
game: full-thrust
name: Whelk
type: Light Cruiser
faction: phalon

mass: 52
hull: 11
armour: [4, 2]
thrust: 4

systems:
  - plasma-bolt-launcher-1 FP F FS
  - pulser AP FP F
  - pulser F FS AS
  - pulser all
  - 2x fire-control
  - vapour-shroud
