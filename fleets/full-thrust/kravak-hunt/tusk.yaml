# A pair of light guns on an agile hull.
format: 1
game: full-thrust
name: Tusk
type: Destroyer
faction: kravak

mass: 40
hull: 11
thrust: 6

systems:
  - k-gun-2 FP F
  - k-gun-2 F FS
  - k-gun-1
  - 2x scattergun
  - fire-control
