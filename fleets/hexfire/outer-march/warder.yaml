format: 1
game: ../hexfire.yaml
name: Warder
size: 3
shields: [30, 16, 14, 20, 14, 16]
drive: 32
reactor: 4
cells: 4
labs: 4
boats: 4
systems: [2x torpedo FA, lance L LF, lance RF R, lance RA]
