# Fires its torpedoes on the way in, and its phasers as it passes.
format: 1
game: talon
name: Headland
type: Heavy Cruiser
faction: terran

hull: 7
shields: {front: 6, left: 5, right: 5, rear: 4}
curve: [1-5-3, 2-4-3, 3-3-2, 4-2-1, 5-1-1]

systems:
  - phaser L F
  - phaser F R
  - torpedo-2 F
  - battery
