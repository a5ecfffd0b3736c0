# A Continuum fleet that shows what the edition adds: a spinal mount, a turret, stealth,
# regenerating armour and gunboats.
format: 1
game: full-thrust
name: Farside Combine
edition: continuum
prefix: F
colour: "#7a5c12"
limit: 1250

ships:
  - {design: farside-combine/syzygy.yaml, name: Edge of Night}
  - {design: farside-combine/libration.yaml, name: Slow Nod}
  - {design: farside-combine/libration.yaml, name: Hidden Face}
  - {design: farside-combine/penumbra.yaml, name: Half Shadow}
  - {design: farside-combine/penumbra.yaml, name: Earthshine}
