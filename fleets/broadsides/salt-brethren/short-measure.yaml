format: 1
game: ../broadsides.yaml
name: Short Measure
faction: ../salt-brethren-rules.yaml
hull: 15
sail: 6
timbers: {bow: 2, starboard: 3, stern: 0, port: 3}
crew: crack
systems: [long-gun-2 P, long-gun-2 S, carronade-3 P, carronade-3 S, chaser F, swivel P F S, 2x marines]
