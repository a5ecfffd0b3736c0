# Its disruptors are at their best two hexes away.
format: 1
game: talon
name: Goshawk
type: Heavy Cruiser
faction: talon

hull: 7
shields: {front: 8, left: 4, right: 4, rear: 3}
curve: [1-5-2, 2-4-2, 3-3-1, 4-2-1, 4-1-0]

systems:
  - disruptor-2 L F
  - disruptor-2 F R
  - missile F
  - 2x afterburner
