# Its speed depends on the wind, and the weight that it saves goes to a lob gun.
format: 1
game: sky-galleons
name: Dawn Sail
type: War Kite
faction: martian

hull: 6
propulsion: kite
marines: 12

systems:
  - lob-gun all
  - rod-gun F
  - 2x light-gun P
  - 2x light-gun S
  - heavy-gun A
