# Its torpedo goes through the screens that stop the rest of the fleet.
format: 1
game: full-thrust
name: Azimuth
type: Destroyer
faction: human

mass: 34
hull: 10
armour: 1
thrust: 6

systems:
  - pulse-torpedo F
  - beam-2 FP F FS
  - beam-1
  - 2x pds
  - fire-control
