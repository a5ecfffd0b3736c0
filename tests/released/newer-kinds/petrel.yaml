# yaml-language-server: $schema=.hullbox-schema.json
format: 1
game: cutters.yaml
name: Petrel
rate: frigate  # Her size, which sets her tonnage and her handling
hull: 16  # Damage boxes. Three weigh a ton
sail: 5  # Her speed with every mast standing
timbers: {bow: 1, starboard: 4, stern: 1, port: 4}  # Armour on each side. Four boxes weigh a ton
crew: seasoned
systems:
  - long-gun-3 P
  - long-gun-3 S
  - carronade-2 P
  - carronade-2 S
  - chaser F
  - marines
