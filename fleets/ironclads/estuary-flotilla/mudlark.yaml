format: 1
game: ../ironclads.yaml
name: Mudlark
type: Gunboat
hull: 7
speed: 4
systems: [gun-2 P F S, gun-1 A]
