# An advanced hull of three rows, under two layers of armour.
format: 1
game: full-thrust
edition: cross-dimensions
name: Keystone
type: Battleship

mass: 120
hull: 30
hull_rows: 3
armour: [6, 4]
thrust: 3

systems:
  - pulse-torpedo-2 FP F FS
  - graser-2 F
  - 2x beam-2 FS AS AP FP
  - 3x fire-control
  - 2x scattergun
  - screen-1 advanced
  - fighter-bay

loadout:
  - fighters attack also-interceptor
