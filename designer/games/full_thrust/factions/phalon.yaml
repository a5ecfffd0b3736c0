kind: rules
game: full-thrust
name: Phalon
colour: "#6b3fa0"
silhouette: shell
only: [pulser, plasma-bolt-launcher, vapour-shroud, adfc, fire-control, fighter-bay, craft-bay, cargo, passengers, troops, labs]
features: [layered-armour]
structure:
  armour: {name: Shell}
reference:
  Shell: The outermost layer is on top, and is marked first.
