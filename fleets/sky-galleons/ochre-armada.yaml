# Martian galleys and a kite. They are many and cheap, and win by ramming and boarding.
format: 1
game: sky-galleons
name: Ochre Armada
faction: martian
prefix: A
limit: 160000

ships:
  - {design: ochre-armada/dune-lord.yaml, name: Wrath of the Dry Sea}
  - {design: ochre-armada/dawn-sail.yaml, name: Two Moons Rising}
  - {design: ochre-armada/sandskimmer.yaml, name: Red Dust}
  - {design: ochre-armada/sandskimmer.yaml, name: Canal Viper}
  - {design: ochre-armada/sandskimmer.yaml, name: Thirst}
