kind: rules
game: full-thrust
name: Sa’Vasku
colour: "#1d7a52"
silhouette: organic
only: [power-generators, stinger, pod-launcher, spicule, cortex, screen-node, drone-womb]
drive: node
structure:
  hull: {name: Biomass}
  armour: {name: Carapace}
  drive:
    name: Drive node
    mass: max(1, round(ship.mass * 0.1))
    cost: mass * 2
  ftl: {name: FTL node}
patterns:
  crew: 0
  thrust_power: max(1, round(ship.mass * thrust * (0.04 if damaged else 0.02)))
core_systems: []
reference:
  Drive: Thrust costs the power in the ship’s table. The first failure makes it dearer, and the second stops the node.
  Core systems: ""
  Crew: ""
