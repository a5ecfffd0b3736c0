# Larger modules have more boxes, and are hit more often.
format: 1
game: delta-vector
name: Bolide

size: cruiser
chart: modular
resolution: steps
boxes: by-size
thrust: 4
evasion: 2
defence: 5
shields: 1

systems:
  - thrusters medium
  - beam-laser medium
  - torpedo medium
  - sensors
  - hull medium
