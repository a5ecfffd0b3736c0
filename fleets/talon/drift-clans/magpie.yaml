# A tug with a gun bolted to each side.
format: 1
game: talon
name: Magpie
type: Raider
faction: ../drift-clans-rules.yaml

hull: 5
shields: {front: 3, left: 3, right: 3, rear: 2}
curve: [1-5-2, 2-4-2, 3-3-1, 3-2-0]

systems:
  - mass-driver L F
  - mass-driver F R
  - afterburner
