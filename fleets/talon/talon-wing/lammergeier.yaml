# Has to get close for its fusion cannon to tell.
format: 1
game: talon
name: Lammergeier
type: Battleship
faction: talon

hull: 10
shields: {front: 10, left: 6, right: 6, rear: 4}
curve: [1-5-3, 2-4-3, 3-3-2, 4-2-2, 5-1-1]

systems:
  - fusion-cannon F
  - disruptor-2 L F
  - disruptor-2 F R
  - afterburner
