# A light cruiser of the Talon. `hullbox catalogue talon --faction talon` lists its systems.
format: 1
game: talon
name: Starter
type: Light Cruiser
faction: talon

hull: 6
shields: {front: 6, left: 3, right: 3, rear: 2}  # heaviest at the front
curve: [1-5-2, 2-4-2, 3-3-1, 3-2-1, 4-1-0]       # power-speed-turn radius

systems:
  - disruptor L F
  - disruptor F R
  - missile F
  - afterburner
