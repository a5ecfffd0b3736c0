# A rogue gun in the bow, and a broadside for when it has passed.
format: 1
game: sky-galleons
name: Dune Lord
type: War Galley
faction: martian

hull: 7
armour: 1
propulsion: galley
engine: 21
marines: 20

systems:
  - ram
  - rogue-gun F
  - 2x heavy-gun P
  - 2x heavy-gun S
  - rod-gun A
  - sweeper P
  - sweeper S
