format: 1
game: ../broadsides.yaml
name: Loud Report
type: Bomb ketch
rate: sloop
hull: 9
sail: 3
timbers: [1, 2, 1, 2]
crew: green
systems: [mortar P F S, carronade-1 P, carronade-1 S, chaser A]
