# All four lasers bear on a target ahead.
format: 1
game: starmada
name: Chamberlain
type: Cruiser

hull: 10
engines: 4
shields: 3

batteries:
  - name: Heavy laser
    range: 12
    rof: 1
    acc: 4+
    imp: 2
    dmg: 2
    banks: [2AB, AC, BD]
  - name: Blaster
    range: 6
    rof: 2
    acc: 4+
    imp: 1
    dmg: 1
    banks: [ACE, BDF]

systems:
  - hyperdrive
  - 2x marines
