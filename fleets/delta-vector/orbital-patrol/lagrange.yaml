# The standard chart again, with more boxes and a tougher hull.
format: 1
game: delta-vector
name: Lagrange

size: cruiser
chart: standard
boxes: 3
extra_boxes: {hull: 1}
thrust: 3
evasion: 2
defence: 5
shields: 2

systems:
  - beam-laser heavy
  - torpedo medium
  - minigun
