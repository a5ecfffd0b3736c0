format: 1
game: ../ironclads.yaml
name: Anvil Head
type: Turret ship
hull: 16
speed: 3
plating: iron
systems: [gun-3 P F S, gun-3 S A P, gun-2 P, gun-2 S, gun-1 P, gun-1 S, ram]
