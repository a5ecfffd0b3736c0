kind: game
game: ironclads
name: Ironclads
notes: The least that a game needs. Three keys, two systems, two tracks and one chart.
colour: "#3d4a54"
silhouette: steamer
arcs: [F, S, A, P]                  # clockwise from the bow
keys:                               # what a design says; the app's form comes from these
  hull: {range: 1-20, about: "Tons to spend, and damage boxes"}
  speed: {range: 0-6, default: 2}
  plating: {choices: [wood, iron], default: wood}
budget: {unit: tons, limit: ship.hull}
charges:
  hull: {name: Hull, cost: '(8 if ship.plating == "iron" else 5) * ship.hull'}
  engine: {name: Engine, mass: ship.speed, cost: ship.speed * ship.hull}
systems:                            # as in any rules file
  gun:
    sizes: 1-3
    arcs: 1-3
    mass: size
    cost: 4 * size + arcs
    symbol: circle
    fire: {band: 6, dice: size, to_hit: [3, 5], hit: 1}
  ram: {mass: 1, cost: 6, symbol: triangle arrow}
tracks:
  hull: {boxes: ship.hull, rows: 2, destroys: yes, marks: {crit: ["ceil(ship.hull / 2)"]}}
  engine: {boxes: ship.speed, label: ship.speed - box + 1}
figures:
  speed: ship.speed - lost.engine   # `lost` holds the boxes marked on each track
chart:                              # rolled once for each point of damage
  die: 6
  rows:
    - {rolls: 1-4, marks: hull}
    - {rolls: 5, marks: engine}
    - {rolls: 6, marks: gun, text: The owner picks a gun.}
require:
  - {rule: top-heavy, that: 'count("gun") <= ship.hull / 2', message: it may have one gun for each two tons.}
card: [figures, plan, hull, engine, chart, weapons]
reference:
  The turn: 1 Roll a die each, and the lower moves first. 2 Move every ship. 3 Fire, a ship each in turn.
  Moving: A ship moves up to her speed in inches, and may turn 45 degrees after each 2.
  Winning: The last side with a ship afloat wins.
