# That Martian yards build only these is not confirmed.
kind: rules
game: sky-galleons
name: Martian
colour: "#a8480f"
silhouette: galley
only: [ram, sweeper, light-gun, heavy-gun, rod-gun, rogue-gun, lob-gun]
builds: [galley, kite]
materials: {wood: 5000}
material: wood
require:
  - {rule: not-allowed, that: ship.material == "wood", message: Martian yards build in wood. Remove "material".}
