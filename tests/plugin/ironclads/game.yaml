kind: rules
game: ironclads
name: Ironclads
hull: {name: Hull, cost: 5 * ship.hull}
engine: {name: Engine, mass: ship.speed, cost: ship.speed * ship.hull}
systems:
  gun: {sizes: 1-3, arcs: 1-3, mass: size, cost: 4 * size + arcs, symbol: circle}
  ram: {mass: 1, cost: 6, symbol: triangle arrow}
