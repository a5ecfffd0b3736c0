game: ironclads
name: Thunderer
hull: 10
speed: 3
systems: [gun-2 P F S, gun-2 S A P, gun-1 P, gun-1 S, ram]
