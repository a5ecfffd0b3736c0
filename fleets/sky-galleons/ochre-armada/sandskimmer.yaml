# Fast, with a ram and a boarding party.
format: 1
game: sky-galleons
name: Sandskimmer
type: Light Galley
faction: martian

hull: 3
propulsion: galley
engine: 12
marines: 10

systems:
  - ram
  - heavy-gun F
  - sweeper P
  - sweeper S
