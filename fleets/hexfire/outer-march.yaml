format: 1
game: hexfire.yaml
name: Outer March
prefix: H
limit: 300
ships:
  - {design: outer-march/warder.yaml, name: Long Patience}
  - {design: outer-march/reeve.yaml, name: Fair Notice}
  - {design: outer-march/beadle.yaml, name: Small Hours}
