# A bow gun, a stern gun and quick-firers on the wings.
format: 1
game: sky-galleons
name: Curlew
type: Aerial Gunboat
faction: british

hull: 4
armour: 2
propulsion: steam
engine: 4
bunker: 6
marines: 8

systems:
  - long-gun-4 P F S
  - short-gun-4 S A P
  - hotchkiss-3 P
  - hotchkiss-3 S
  - nordenfelt P
  - nordenfelt S
