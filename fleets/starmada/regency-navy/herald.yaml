# Keeps small ships away from the line.
format: 1
game: starmada
name: Herald
type: Frigate

hull: 4
engines: 6
shields: 1

batteries:
  - name: Blaster
    range: 6
    rof: 2
    acc: 4+
    imp: 1
    dmg: 1
    banks: [2AB, ACE, BDF]
  - name: Flak gun
    range: 3
    rof: 2
    acc: 4+
    imp: 1
    dmg: 1
    traits: [defensive]
    banks: [2ABCDEF]

systems:
  - hyperdrive
