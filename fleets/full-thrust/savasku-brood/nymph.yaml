# Has the power to run or to sting, but not both.
format: 1
game: full-thrust
name: Nymph
type: Scout
faction: savasku

mass: 18
hull: 4
armour: 1

systems:
  - power-generators mass=5
  - stinger FP F FS
  - spicule
  - cortex
