# The ship of the line: beams for every range, and three salvoes to open with.
format: 1
game: full-thrust
name: Equinox
type: Heavy Cruiser
faction: human

mass: 86
hull: 25
armour: 5
thrust: 4

systems:
  - beam-3 FP F FS
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-1
  - salvo-launcher FP F FS
  - magazine mass=6
  - 3x pds
  - 2x fire-control
  - screen-1

loadout:
  - 3x salvo
