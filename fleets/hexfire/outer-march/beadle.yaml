format: 1
game: ../hexfire.yaml
name: Beadle
size: 1
shields: [10, 8, 6, 6, 6, 8]
drive: 12
reactor: 2
cells: 0
labs: 1
boats: 1
systems: [lance FA, lance LS, lance RS]
