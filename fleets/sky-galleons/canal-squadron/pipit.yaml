# Unarmoured, so that it can fly at any altitude.
format: 1
game: sky-galleons
name: Pipit
type: Aerial Launch
faction: british

hull: 2
propulsion: forced-draught
engine: 2
bunker: 3
marines: 4

systems:
  - hotchkiss-6 P F S
  - maxim S A P
