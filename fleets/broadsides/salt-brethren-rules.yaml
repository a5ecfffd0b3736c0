format: 1
kind: rules
game: broadsides
name: Salt Brethren
colour: "#7a2a1e"
forbid: [mortar]
charges:
  sail: {cost: 2 * mass}
systems:
  swivel:
    name: Swivels
    arcs: 3
    mass: 1
    cost: 3
    symbol: circle scatter
    fire: {range: 2, dice: 2, to_hit: 5 - skill, pierces: yes, marks: hands}
