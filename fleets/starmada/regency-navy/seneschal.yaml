# Its spinal lance pierces the best shields.
format: 1
game: starmada
name: Seneschal
type: Battleship

hull: 18
engines: 3
shields: 4

batteries:
  - name: Spinal lance
    range: 15
    rof: 1
    acc: 3+
    imp: 2
    dmg: 3
    traits: [piercing-1, slow]
    banks: [G]
  - name: Heavy laser
    range: 12
    rof: 1
    acc: 4+
    imp: 2
    dmg: 2
    banks: [2AB, 2AC, 2BD]
  - name: Flak gun
    range: 3
    rof: 2
    acc: 4+
    imp: 1
    dmg: 1
    traits: [defensive]
    banks: [4ABCDEF]

systems:
  - hyperdrive
  - anti-fighter-batteries
  - 4x marines
