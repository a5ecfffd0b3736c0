kind: rules
game: full-thrust
name: Human
colour: "#1c4e9c"
forbid:
  - k-gun
  - mkp
  - scattergun
  - pulser
  - plasma-bolt-launcher
  - vapour-shroud
  - power-generators
  - stinger
  - pod-launcher
  - spicule
  - cortex
  - screen-node
  - drone-womb
