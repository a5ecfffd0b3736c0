# A Phalon light cruiser. `hullbox catalogue full-thrust --faction phalon` lists its systems.
format: 1
game: full-thrust
name: Starter
type: Light Cruiser
faction: phalon

mass: 42        # everything below must fit in this
hull: 10
armour: [3, 2]  # the layers of its shell, innermost first
thrust: 4

systems:
  - plasma-bolt-launcher-1 FP F FS
  - pulser AP FP F
  - pulser F FS AS
  - 2x fire-control
  - vapour-shroud
