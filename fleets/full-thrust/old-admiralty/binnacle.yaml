# A cruiser with a torpedo, and area defence to cover its friends.
format: 1
game: full-thrust
edition: second-edition
name: Binnacle
type: Heavy Cruiser

mass: 34
thrust: 4

systems:
  - a-battery P F S
  - pulse-torpedo F
  - 2x c-battery P F S
  - adaf
  - pdaf
  - screen-1
