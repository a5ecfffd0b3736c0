format: 1
game: cutters.yaml
name: Blue
ships:
  - {design: petrel.yaml, name: Blue Petrel, id: B1}
