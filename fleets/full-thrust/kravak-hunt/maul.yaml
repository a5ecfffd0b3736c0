# Its class 5 guns make light of armour.
format: 1
game: full-thrust
name: Maul
type: Battlecruiser
faction: kravak

mass: 108
hull: 30
armour: 3
thrust: 4

systems:
  - 2x k-gun-5 F
  - 2x k-gun-1
  - 5x scattergun
  - 2x fire-control
  - fighter-bay

loadout:
  - fighters type=heavy
