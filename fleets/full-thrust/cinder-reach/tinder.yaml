# Carries one long-range salvo, then serves as a picket.
format: 1
game: full-thrust
name: Tinder
type: Missile Frigate
faction: human

mass: 24
hull: 7
armour: 2
thrust: 4

systems:
  - salvo-rack FP F FS er
  - beam-1
  - pds
  - fire-control
