# The odds-evens chart needs no location roll: the hit die picks the row.
format: 1
game: delta-vector
name: Perigee

size: corvette
chart: odds-evens
thrust: 6
evasion: 5
defence: 3

systems:
  - minigun
