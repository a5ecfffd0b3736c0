# Launches its missiles from the flank.
format: 1
game: talon
name: Shrike
type: Frigate
faction: talon

hull: 4
shields: {front: 4, left: 2, right: 2, rear: 2}
curve: [1-6-2, 2-5-2, 2-4-1, 3-3-1, 3-2-0]

systems:
  - missile-2 L F R
  - 2x afterburner
