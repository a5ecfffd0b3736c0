# A Sa’Vasku light cruiser. `hullbox catalogue full-thrust --faction savasku` lists its systems.
format: 1
game: full-thrust
name: Starter
type: Light Cruiser
faction: savasku

mass: 46   # everything below must fit in this
hull: 14   # biomass
armour: 3  # carapace

systems:
  - power-generators mass=12  # they feed the drive and every weapon
  - stinger AP FP F
  - stinger F FS AS
  - 2x spicule
  - cortex
