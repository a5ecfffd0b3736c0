# A stinger for each flank, and a screen when it can spare the power.
format: 1
game: full-thrust
name: Mantid
type: Cruiser
faction: savasku

mass: 60
hull: 16
armour: 4

systems:
  - power-generators mass=14
  - stinger AP FP F
  - stinger F FS AS
  - pod-launcher F
  - 2x spicule
  - 2x cortex
  - screen-node
