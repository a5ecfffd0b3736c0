# Slow to turn and slow to charge, but its main gun can end a cruiser.
format: 1
game: talon
name: Cordillera
type: Battleship
faction: terran

hull: 10
shields: {front: 8, left: 7, right: 7, rear: 5}
curve: [2-4-4, 3-3-3, 4-2-2, 5-1-1]

systems:
  - wave-motion-gun F
  - phaser-2 L F
  - phaser-2 F R
  - 2x battery
