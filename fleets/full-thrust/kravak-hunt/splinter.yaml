# Gets close, fires both packs and turns away.
format: 1
game: full-thrust
name: Splinter
type: Corvette
faction: kravak

mass: 18
hull: 5
thrust: 6

systems:
  - k-gun-1
  - 2x mkp F
  - scattergun
  - fire-control
