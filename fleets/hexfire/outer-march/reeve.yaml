format: 1
game: ../hexfire.yaml
name: Reeve
size: 2
shields: [20, 14, 12, 12, 12, 14]
drive: 20
reactor: 2
cells: 2
labs: 2
boats: 2
systems: [torpedo FA, lance LS, lance RS]
