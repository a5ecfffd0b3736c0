format: 1
game: ../broadsides.yaml
name: Light Finger
faction: ../salt-brethren-rules.yaml
rate: sloop
hull: 9
sail: 6
coppered: yes
systems: [carronade-2 P, carronade-2 S, swivel P F S, marines]
