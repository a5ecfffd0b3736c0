# Steers between two enemies and fires both broadsides.
format: 1
game: talon
name: Caravanserai
type: Clanship
faction: ../drift-clans-rules.yaml

hull: 9
shields: {front: 6, left: 6, right: 6, rear: 4}
curve: [1-4-3, 3-3-2, 4-2-2, 5-1-1]

systems:
  - mass-driver-2 L
  - mass-driver-2 R
  - phaser L F R
  - battery
  - afterburner
