# A picket with one wide phaser.
format: 1
game: talon
name: Estuary
type: Frigate
faction: terran

hull: 4
shields: {front: 4, left: 3, right: 3, rear: 2}
curve: [1-5-2, 2-4-2, 2-3-1, 3-2-1, 3-1-0]

systems:
  - phaser L F R
  - torpedo F
