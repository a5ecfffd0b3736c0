# Gives up altitude for armour and a 6-inch gun.
format: 1
game: sky-galleons
name: Bittern
type: Aerial Cruiser
faction: british

hull: 7
armour: 3
propulsion: forced-draught
engine: 6
bunker: 12
marines: 16

systems:
  - long-gun-6 P F S
  - long-gun-4 F P
  - long-gun-4 F S
  - short-gun-4 S A P
  - hotchkiss-6 P
  - hotchkiss-6 S
  - maxim P
  - maxim S
