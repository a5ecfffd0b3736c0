# An escort: half of its mass is room for systems, and its one fire control is free.
format: 1
game: full-thrust
edition: second-edition
name: Capstan
type: Destroyer

mass: 16
thrust: 6

systems:
  - b-battery P F
  - b-battery F S
  - c-battery P F S
  - submunition F
  - 2x pdaf
