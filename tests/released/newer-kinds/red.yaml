format: 1
game: cutters.yaml
name: Red
ships:
  - {design: petrel.yaml, name: Red Petrel, id: R1, damage: {hull: 2, out: [fire]}}
