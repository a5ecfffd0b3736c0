# Hides behind a stealth hull until its missiles are away.
format: 1
game: full-thrust
name: Penumbra
type: Stealth Frigate
edition: continuum

mass: 28
hull: 8
thrust: 6
stealth: 1

systems:
  - 2x missile
  - gatling-battery FP F FS
  - pds
  - fire-control
