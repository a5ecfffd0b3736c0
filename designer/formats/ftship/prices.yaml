# The prices and limits in which ftLibShip 5.0 differs from the Continuum rule book, as a layer over that edition.
kind: rules
game: full-thrust
name: ftLibShip

structure:
  hull:
    cost: round(ship.hull * [3, 2, 1.5, 1][ship.hull_rows - 3])

require:
  - {rule: bad-mass, that: 5 <= ship.mass <= 300, message: a ship has a mass of 5 to 300.}

systems:
  beam: {sizes: 1-4}
  gravitic-gun: {sizes: 1-3}
  screen:
    mass: size * max(3, round(ship.mass * (0.2 if area else 0.05) * (1.5 if advanced else 1)))
  graser:
    cost: mass * (4 if high_intensity else 3)
  salvo-rack:
    cost: mass * 3
