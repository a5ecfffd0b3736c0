# Ships with fixed location charts, the quickest kind to build: choose a chart, the ratings and
# the weapons.
format: 1
game: delta-vector
name: Orbital Patrol
prefix: U
limit: 1000

ships:
  - {design: orbital-patrol/lagrange.yaml, name: Fixed Point}
  - {design: orbital-patrol/hohmann.yaml, name: Least Effort}
  - {design: orbital-patrol/hohmann.yaml, name: Long Coast}
  - {design: orbital-patrol/apogee.yaml, name: High Road}
  - {design: orbital-patrol/apogee.yaml, name: Far Turn}
  - {design: orbital-patrol/apogee.yaml, name: Top of the Arc}
  - {design: orbital-patrol/perigee.yaml, name: Close Shave}
