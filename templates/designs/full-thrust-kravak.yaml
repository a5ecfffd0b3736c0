# A Kra’Vak light cruiser. `hullbox catalogue full-thrust --faction kravak` lists its systems.
format: 1
game: full-thrust
name: Starter
type: Light Cruiser
faction: kravak

mass: 50   # everything below must fit in this
hull: 15
thrust: 4  # the drive is advanced, and may spend it all on turning

systems:
  - k-gun-3 F
  - k-gun-2 FP F
  - k-gun-2 F FS
  - k-gun-1
  - 3x scattergun
  - 2x fire-control
