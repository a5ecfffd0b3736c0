# Two launchers share one magazine, so it can fire fast or for long.
format: 1
game: full-thrust
name: Crucible
type: Battlecruiser
faction: human

mass: 106
hull: 29
armour: 9
thrust: 4

systems:
  - 2x salvo-launcher FP F FS
  - magazine mass=12
  - beam-3 FP F FS
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-1
  - 3x pds
  - 3x fire-control

loadout:
  - 3x salvo
  - 2x salvo er
