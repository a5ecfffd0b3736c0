format: 1
game: hexfire.yaml
name: Outer March
prefix: A
limit: 400
ships:
  - {design: outer-march/warder.yaml, name: Long Patience}
  - {design: outer-march/reeve.yaml, name: Fair Notice}
  - {design: outer-march/beadle.yaml, name: Small Hours}
