# Its shields reward a head-on attack.
format: 1
game: starmada
name: Falchion
type: Raider
silhouette: raider

hull: 8
engines: 6
shields: {front: 3, port: 2, starboard: 2, aft: 1}

batteries:
  - name: Torpedo
    range: 9
    rof: 1
    acc: 4+
    imp: 2
    dmg: 3
    traits: [seeking]
    banks: [2AB]
  - name: Scattergun
    range: 6
    rof: 2
    acc: 4+
    imp: 1
    dmg: 1
    traits: [scatter]
    banks: [AC, BD]

systems:
  - hyperdrive
  - overthrusters
  - 2x boosters
  - 3x marines
