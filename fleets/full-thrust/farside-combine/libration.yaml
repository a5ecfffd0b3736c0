# Two single-arc torpedoes gain five arcs from the turret that they share.
format: 1
game: full-thrust
name: Libration
type: Cruiser
edition: continuum

mass: 72
hull: 23
regenerating: 4
thrust: 4

systems:
  - turret AP FP F FS AS
  - 2x pulse-torpedo F turret=1
  - beam-2 AP FP F
  - beam-2 F FS AS
  - 3x pds
  - 2x fire-control
  - screen-1
