# Three layers of shell, listed from the innermost out.
format: 1
game: full-thrust
name: Nautilus
type: Battleship
faction: phalon

mass: 104
hull: 22
armour: [7, 4, 3]
thrust: 4

systems:
  - plasma-bolt-launcher-3 FP F FS
  - pulser AP FP F
  - pulser F FS AS
  - 2x pulser all
  - 3x fire-control
  - vapour-shroud
