# A Talon squadron. Its shields face forward, and its afterburners help to keep them that way.
format: 1
game: talon
name: Talon Wing
faction: talon
prefix: N
limit: 600

ships:
  - {design: talon-wing/lammergeier.yaml, name: Bonebreaker}
  - {design: talon-wing/goshawk.yaml, name: Grey Fury}
  - {design: talon-wing/goshawk.yaml, name: Sudden Dusk}
  - {design: talon-wing/shrike.yaml, name: Thorn}
  - {design: talon-wing/shrike.yaml, name: Larder}
  - {design: talon-wing/shrike.yaml, name: Butcher Bird}
