# Twelve modules in twelve slots, with three columns of effects.
format: 1
game: delta-vector
name: Planetoid

size: carrier
chart: modular
resolution: steps
boxes: 3
columns: 3
thrust: 3
evasion: 1
defence: {laser: 6, kinetic: 5, missile: 5}
shields: 2

systems:
  - 2x thrusters
  - beam-laser
  - 2x minigun
  - 2x swarm
  - mine
  - sensors
  - power
  - 2x hull
