format: 1
game: ../broadsides.yaml
name: Fair Warning
hull: 18
sail: 5
timbers: {bow: 1, starboard: 4, stern: 1, port: 4}
crew: crack
coppered: yes
systems: [long-gun-3 P, long-gun-3 S, carronade-2 P, carronade-2 S, chaser F, chaser A, marines]
