format: 1
game: ../ironclads.yaml
name: Tidewaiter
type: Ram
hull: 10
speed: 5
plating: iron
systems: [gun-2 F, gun-1 P, gun-1 S, ram]
