# Cross Dimensions: broadsides, advanced hulls and screens, and torpedoes by class.
format: 1
game: full-thrust
name: Lattice Union
limit: 1050
prefix: L
colour: "#5b4a86"
edition: cross-dimensions

ships:
  - {design: lattice-union/keystone.yaml, name: Common Measure}
  - {design: lattice-union/trellis.yaml, name: Warp and Weft}
  - {design: lattice-union/rhombus.yaml, name: Oblique}
  - {design: lattice-union/rhombus.yaml, name: Acute}
