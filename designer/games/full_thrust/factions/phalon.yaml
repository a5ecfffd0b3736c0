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
  Shell: >-
    The shell is armour in layers. Damage fills the outermost layer that has boxes, then works inward. A re-roll lands
    one layer deeper, its own re-roll two, and so on to the hull. Half on armour puts that half on the outer layer, and
    the rest on the next. Where armour takes only 1 point of a hit, each layer with boxes takes 1.
