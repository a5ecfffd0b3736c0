kind: game
game: hexfire
name: Hexfire
notes: A duel of starships on a hex map. Boxes inside the hull, six shields, tables by die and range, arming, and a chart that is read across.
colour: "#1d4f9e"
silhouette: naval
arcs: [LF, RF, R, RR, LR, L]
bow_between: [LF, RF]                       # the line dead ahead divides these two
arc_aliases: {FA: LF RF, RA: RR LR, LS: LR L LF, RS: RF R RR}
facings: [1, 2, 3, 4, 5, 6]

keys:
  size: {range: 1-4, default: 2, about: "From 1, a frigate, to 4, a battleship"}
  shields: {range: 0-40, default: 12, each_facing: yes, about: "Boxes on each facing, clockwise from the bow"}
  drive: {range: 2-40, default: 16, about: Each box gives a point of power}
  reactor: {range: 0-8, default: 2, about: Each box gives a point of power}
  cells: {range: 0-6, default: 2, about: Battery boxes. Each pays for one overload}
  labs: {range: 0-6, default: 2, about: Each box mends a shield box between battles}
  boats: {range: 0-6, default: 2, about: Each box adds 1 to a boarding roll}

budget: {unit: space, limit: 10 + 14 * ship.size}
charges:
  size: {name: Hull, cost: 10 * ship.size}
  shields: {cost: ceil(ship.shields / 4)}
  drive: {mass: ceil(ship.drive / 2), cost: ship.drive}
  reactor: {mass: ship.reactor, cost: ship.reactor}
  cells: {name: Batteries, mass: ship.cells, cost: ship.cells}
  labs: {mass: ceil(ship.labs / 2), cost: ship.labs}
  boats: {mass: ceil(ship.boats / 2), cost: ship.boats}

systems:
  lance:
    arcs: 1-3
    mass: 2
    cost: 4 + arcs
    symbol: circle
    label: L
    text: A beam. Roll one die, and read its damage under the range.
    fire:
      ranges: [0, 2, 5, 9, 15]              # range 0 is a band of its own
      by_die:
        1: [9, 7, 5, 4, 3]
        2: [8, 6, 4, 3, 2]
        3: [8, 6, 4, 3, 2]
        4: [7, 5, 3, 2, 1]
        5: [6, 4, 2, 1, -]
        6: [5, 3, 1, -, -]
  torpedo:
    arcs: 1-2
    mass: 4
    cost: 8
    symbol: circle
    label: T
    text: It fires when its circles are full, and they are then rubbed out.
    fire:
      ranges: [2, 5, 9, 15]
      to_hit: 2+/3+/4+/5+
      hit: 8
      arming: 3
      armed: 2
      modes:
        overload: {hit: [16, 16, -, -], text: Mark a battery box.}

tracks:
  shield: {name: Shields, boxes: ship.shields, each_facing: yes, absorbs: yes, mends: yes}
  bridge: {boxes: 1 + ship.size // 2, place: bow, colour: "#f0a800"}
  hull: {boxes: 4 * ship.size, place: fore, across: 4, cost: 1}
  labs: {boxes: ship.labs, place: fore port, colour: "#3f9c45"}
  boats: {boxes: ship.boats, place: fore starboard, colour: "#3f9c45"}
  batteries: {boxes: ship.cells, place: middle, colour: "#2f86d6"}
  reactor: {boxes: ship.reactor, place: middle port, colour: "#2f86d6"}
  control: {boxes: 1 + ship.size, place: middle starboard, colour: "#f0a800"}
  drive: {boxes: ship.drive, place: aft sides, colour: "#2f86d6"}
  keel: {boxes: 2 * ship.size, place: aft, colour: "#d6402f", destroys: yes, cost: 3}

figures:
  power: left.drive + left.reactor
  speed: min(8, power // (1 + ship.size))
  turn: ship.size + (left.bridge + left.control == 0)

chart:
  name: Hits
  then: keel
  rows:
    - {rolls: 1, across: [torpedo, reactor, hull, bridge], once: torpedo}
    - {rolls: 2, across: [drive, hull, labs, lance]}
    - {rolls: 3, across: [hull, labs, batteries, drive]}
    - {rolls: 4, across: [hull, boats, control, drive]}
    - {rolls: 5, across: [drive, boats, reactor, torpedo]}
    - {rolls: 6, across: [lance, batteries, hull, control], once: lance}

write_ins: [Speed, Power left, Turn count]
card: [plan, figures, weapons, arming, chart, write-ins]
movement: {unit: hexes, turning: 240 // (1 + turn)}

reference:
  The turn: 1 Write each ship's speed. 2 Move, the slowest ship first. 3 Fire, the fastest ship first. 4 Fill one arming circle of each torpedo.
  Moving: A ship moves a hex for each point of speed. It must move its Turn figure straight ahead before each turn of one hexside. Ships may share a hex, and are then at range 0.
  Power: Each point of speed takes 1 power, and 1 more for each point of the ship's size.
  Damage: The shield that faces the firer takes damage first. Roll on Hits for each point that gets through, and mark the first thing in that row that the ship still has. All of one ship's fire at another is one volley. A ship is lost with its last keel box.
  Boarding: At range 0, with the facing shield down, each side rolls a d6 and adds its boats. The loser marks a control box.
  Winning: After twelve turns, the side that has destroyed more points wins.

ship_type: '["Frigate", "Destroyer", "Heavy cruiser", "Battleship"][ship.size - 1]'

starter:
  size: 2
  shields: [18, 14, 12, 12, 12, 14]
  drive: 16
  systems: [torpedo FA, lance LS, lance RS]
