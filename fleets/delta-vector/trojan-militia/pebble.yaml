# The four modules that make the least of warships.
format: 1
game: delta-vector
name: Pebble

size: corvette
chart: modular
resolution: steps
boxes: 1
columns: 1
thrust: 6
evasion: 5
defence: 3

systems:
  - thrusters
  - shotgun
  - sensors
  - power
