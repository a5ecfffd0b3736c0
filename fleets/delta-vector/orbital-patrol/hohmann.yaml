# The batteries chart has a row for each of its two guns.
format: 1
game: delta-vector
name: Hohmann

size: destroyer
chart: batteries
thrust: 4
evasion: 3
defence: {laser: 5, kinetic: 4, missile: 4}
shields: 1

systems:
  - cannon medium
  - pulse-laser
