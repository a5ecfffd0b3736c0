game: ironclads
name: Starter
hull: 6
systems: [gun-2 P F S]
