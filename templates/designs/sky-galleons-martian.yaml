# A Martian galley. `hullbox catalogue sky-galleons --faction martian` lists its guns.
format: 1
game: sky-galleons
name: Starter
type: Galley
faction: martian

hull: 4
propulsion: galley  # or kite
engine: 12          # turncranks
marines: 8

systems:
  - heavy-gun F
  - light-gun P
  - light-gun S
