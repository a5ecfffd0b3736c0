# Each ship of this class gets its rows in a different order.
format: 1
game: delta-vector
name: Regolith

size: frigate
chart: modular
resolution: steps
shuffle: yes
thrust: 5
evasion: 4
defence: 4

systems:
  - thrusters
  - pulse-laser
  - swarm
  - sensors
  - hull
