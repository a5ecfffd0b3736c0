# Three fighter groups, and just enough guns to see off a raider.
format: 1
game: full-thrust
name: Zenith
type: Light Carrier
faction: human

mass: 110
hull: 26
armour: 6
thrust: 4

systems:
  - 3x fighter-bay
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-1
  - 4x pds
  - 2x fire-control
  - screen-1

loadout:
  - 2x fighters
  - fighters type=interceptor
