# A capital ship. Each bay comes with standard fighters, and the loadout pays for better.
format: 1
game: full-thrust
edition: second-edition
name: Taffrail
type: Battle Carrier

mass: 66
thrust: 2

systems:
  - a-battery P F
  - a-battery F S
  - a-battery P F S
  - b-battery P F S
  - 4x pdaf
  - screen-2
  - 2x fighter-bay

loadout:
  - fighters attack
