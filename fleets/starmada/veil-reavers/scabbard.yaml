# Four flights of fighters, with engines of a better technology level.
format: 1
game: starmada
name: Scabbard
type: Carrier
silhouette: raider

hull: 13
engines: 4
shields: 2
tech: {engines: 1}

batteries:
  - name: Twin autocannon
    range: 6
    rof: 1
    acc: 4+
    imp: 1
    dmg: 1
    banks: [ACE2, BDF2]
  - name: Flak gun
    range: 3
    rof: 2
    acc: 4+
    imp: 1
    dmg: 1
    traits: [defensive]
    banks: [3ABCDEF]

systems:
  - hyperdrive
  - countermeasures
  - 4x carrier
  - launch-tubes
