# A Phalon squadron in layered shells. Choose each pulser's range before the battle.
format: 1
game: full-thrust
name: Phalon Shoal
faction: phalon
prefix: P
limit: 1000

ships:
  - {design: phalon-shoal/nautilus.yaml, name: Deep Chamber}
  - {design: phalon-shoal/whelk.yaml, name: Spring Tide}
  - {design: phalon-shoal/whelk.yaml, name: Neap Tide}
  - {design: phalon-shoal/limpet.yaml, name: Holdfast}
  - {design: phalon-shoal/limpet.yaml, name: Spindrift}
