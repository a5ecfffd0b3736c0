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
  Drive: >-
    Thrust costs the Move power in the ship’s table, and may all go on turning. The first failure makes it dearer, and
    the second stops the node. An FTL jump takes Move power equal to the FTL node’s mass.
  Core systems: ""
  Crew: ""
  Power: >-
    With each turn’s orders, share the ship’s power among Move, Attack, Defence and Repair. What is not spent is lost.
  Biomass: >-
    Biomass is the hull, and carapace one layer of armour. Spent biomass comes off the far end of the track, and costs
    no threshold check or generator. The ship dies when spent and damaged boxes meet.
  Healing: >-
    In place of damage control, spend Repair power equal to a lost system’s mass, and roll. 4+ mends it, and uses 1
    biomass. Each system gets one try a turn, and generators can be regrown.
