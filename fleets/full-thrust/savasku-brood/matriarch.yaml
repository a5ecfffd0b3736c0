# Grows drones from its own biomass, so it has plenty.
format: 1
game: full-thrust
name: Matriarch
type: Broodship
faction: savasku

mass: 132
hull: 41
armour: 8

systems:
  - power-generators mass=28
  - stinger FP F FS
  - stinger AP FP F
  - stinger F FS AS
  - pod-launcher F
  - 4x spicule
  - 3x cortex
  - screen-node
  - 2x drone-womb
