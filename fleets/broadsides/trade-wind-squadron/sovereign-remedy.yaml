format: 1
game: ../broadsides.yaml
name: Sovereign Remedy
rate: two-decker
hull: 32
sail: 4
timbers: {bow: 3, starboard: 7, stern: 2, port: 7}
systems:
  - 2x long-gun-4 P
  - 2x long-gun-4 S
  - carronade-1 P
  - carronade-1 S
  - chaser F
  - chaser A
  - 2x marines
