# Closes under stealth, to the range where scatterguns do most harm.
format: 1
game: starmada
name: Stiletto
type: Corvette
silhouette: raider

hull: 3
engines: 8
shields: 1

batteries:
  - name: Scattergun
    range: 6
    rof: 2
    acc: 4+
    imp: 1
    dmg: 1
    traits: [scatter]
    banks: [2AB]

systems:
  - hyperdrive
  - stealth
  - 2x flares
