# A cheap hull for a heavy gun, at the price of a weak spot.
format: 1
game: delta-vector
name: Chondrite

size: destroyer
chart: modular
resolution: steps
thrust: 4
evasion: 3
defence: 4
shields: 1

systems:
  - thrusters
  - cannon heavy
  - sensors
  - power
  - hull
  - weak-spot
