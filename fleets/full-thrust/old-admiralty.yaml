# The second edition, with More Thrust: four arcs, lettered batteries, and no armour.
format: 1
game: full-thrust
name: Old Admiralty
limit: 950
prefix: O
colour: "#22586b"
edition: second-edition

ships:
  - {design: old-admiralty/taffrail.yaml, name: Fair Copy}
  - {design: old-admiralty/binnacle.yaml, name: Spring Tide}
  - {design: old-admiralty/capstan.yaml, name: Dogwatch}
  - {design: old-admiralty/capstan.yaml, name: Slack Water}
