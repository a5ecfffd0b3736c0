# Slow and thick-skinned. Its fighters go in with the salvoes.
format: 1
game: full-thrust
name: Caldera
type: Strike Carrier
faction: human

mass: 124
hull: 36
armour: 10
thrust: 2

systems:
  - 4x fighter-bay
  - pulse-torpedo FP F FS
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 2x beam-1
  - 4x pds
  - 2x fire-control

loadout:
  - 2x fighters
  - 2x fighters type=attack
