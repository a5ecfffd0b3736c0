# The standard chart, with two boxes in each row.
format: 1
game: delta-vector
name: Apogee

size: frigate
chart: standard
thrust: 5
evasion: 4
defence: 4
shields: 1

systems:
  - pulse-laser medium
  - missile
