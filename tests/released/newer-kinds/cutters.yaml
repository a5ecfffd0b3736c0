# yaml-language-server: $schema=.hullbox-schema.json
kind: game
game: cutters
name: Cutters
notes: A whole game of fighting sail. Armour by facing, a crippled threshold, criticals on 2d6, fires and tables.
currency: crowns
colour: "#1f4466"
silhouette: sailer
arcs: [F, S, A, P]
facings: [bow, starboard, stern, port]      # the sides that can be struck

keys:
  rate:
    about: Her size, which sets her tonnage and her handling
    default: frigate
    choices:                                # each with figures of its own, as ship.rate.tons
      sloop: {tons: 14, turn: 1, masts: 2}
      frigate: {tons: 28, turn: 2, masts: 3}
      two-decker: {tons: 46, turn: 3, masts: 3}
  hull: {range: 4-36, about: Damage boxes. Three weigh a ton}
  sail: {range: 1-6, default: 4, about: Her speed with every mast standing}
  timbers: {range: 0-8, default: 1, each_facing: yes, about: Armour on each side. Four boxes weigh a ton}
  crew: {choices: {green: {skill: 0}, seasoned: {skill: 1}, crack: {skill: 2}}, default: seasoned}
  coppered: {default: no, about: She keeps a point of speed when crippled}

working:                                    # for other formulas
  guns: sum(s.size for s in systems if s.kind in ("long-gun", "carronade"))
  hands: 3 + ceil(guns / 3) + 2 * count("marines")
  wages: round(total_cost * ship.crew.skill / 10)

budget: {unit: tons, limit: ship.rate.tons}
charges:
  hull: {mass: ceil(ship.hull / 3), cost: 2 * ship.hull + ship.rate.tons}
  sail: {name: Masts and sail, mass: ceil(ship.sail * ship.rate.tons / 24), cost: 3 * mass}
  timbers: {mass: ceil(ship.timbers / 4), cost: 2 * ship.timbers}
  coppered: {name: Copper, cost: ship.rate.tons // 2 if ship.coppered else 0}
  crew: {name: Wages, cost: wages}          # it uses a total, and so is charged last

systems:
  long-gun:
    name: Long guns
    sizes: 1-4
    arcs: 1
    mass: size
    cost: 5 * size
    symbol: circle
    text: A battery of the main deck.
    fire: {band: 4, dice: size, to_hit: [4 - skill, 5 - skill, 6 - skill], hit: 1}
  carronade:
    name: Carronades
    sizes: 1-3
    arcs: 1
    mass: size
    cost: 4 * size
    symbol: hexagon
    text: Short, heavy guns.
    fire: {range: 4, dice: size, to_hit: 4 - skill, hit: 3 if roll == 6 else 2}
  chaser:
    arcs: 1
    mass: 1
    cost: 4
    symbol: diamond dot
    text: It fires chain shot at a ship that is running.
    fire: {ranges: [8, 14], to_hit: [4, 6], pierces: yes, marks: rigging}
    require: {rule: chaser, that: '"F" in bears or "A" in bears', message: a chaser goes at the bow or the stern.}
  mortar:
    arcs: 1-3
    mass: 4
    cost: 16
    symbol: octagon burst
    text: Its shells fall on the deck.
    fire: {range: 16, die: 2d6, to_hit: 6 + target.speed, hit: d6, pierces: yes, shots: 4, reload: 1}
  marines: {mass: 1, cost: 5, symbol: shield cross, text: Add 1 to a boarding roll.}

tracks:
  timbers: {boxes: ship.timbers, each_facing: yes, absorbs: yes}
  hull:
    boxes: ship.hull
    rows: 2 if ship.hull < 20 else 4
    destroys: yes
    marks: {critical: box % 8 == 0 and box < ship.hull}    # each rolls on the chart of that name
  rigging: {boxes: ship.sail, label: ship.sail - box + 1, cost: 3}
  hands: {boxes: hands, shape: circle, cost: 1}

thresholds:
  crippled: {track: hull, at: ceil(ship.hull / 2), text: "Half speed, and 1 less skill."}

effects:                                    # each has a box, and lasts until it is mended
  fire: {boxes: 2, each_turn: {marks: hull}, ends_on: 5, mends: yes, text: "Each turn, out on 5+ or lose 1 hull."}
  rudder: {text: She moves 2 more between turns.}

figures:
  speed: (left.rigging + ship.coppered) // 2 if crippled else left.rigging
  turn: ship.rate.turn + 2 * lost.rudder
  skill: max(0, ship.crew.skill - crippled - (left.hands < hands / 2))

chart:
  rows:
    - {rolls: 1-3, marks: hull}
    - {rolls: 4, marks: rigging}
    - {rolls: 5, marks: hands}
    - {rolls: 6, name: A battery, marks: weapon, this_side: yes, text: on that side}
charts:
  critical:
    dice: 2
    rows:
      - {rolls: 2, name: Magazine, roll: magazine}
      - {rolls: 3-5, marks: fire}
      - {rolls: 6-8, name: Splinters, marks: hands, boxes: 2}
      - {rolls: 9-10, name: A mast falls, marks: rigging, boxes: ceil(ship.sail / ship.rate.masts)}
      - {rolls: 11+, marks: rudder}
  magazine:
    rows:
      - {rolls: 1-4, name: Flooded in time, marks: hull}
      - {rolls: 5-6, name: She blows up, destroys: yes}

tables:
  sailing:
    header: [Wind, Ahead, Beam, Astern]
    rows:
      - [Move, "{min(1, speed)}", "{speed}", "{max(0, speed - 1)}"]
texts:
  Boarding: "Roll d6 + {skill + left.marines}. The loser marks the difference in hands."
write_ins: [Heading, Grappled to]
orders: [Move]
dials:
  way: {name: Speed made, most: speed, start: speed}

reference:
  The turn: 1 Write each ship's move. 2 Move them all. 3 Fire, the ship that is furthest upwind first. 4 Board. 5 Roll for fires.
  Moving: A ship moves no more than her sailing table allows. She must move her Turn figure straight ahead before each turn of 45 degrees.
  Damage: Timbers on the side that is struck take damage first. Roll on the damage chart for each point that gets through.
  Winning: After ten turns, the side that has sunk or taken more points wins.

ship_type: '"Sloop" if ship.rate == "sloop" else "Frigate" if ship.rate == "frigate" else "Ship of the line"'
require:
  - rule: crank
    that: guns <= ship.hull
    message: "she has {guns} guns, and her hull will bear only {ship.hull}. Remove some, or add hull."
card: [figures, plan, hull, thresholds, rigging, hands, effects, write-ins, weapons, sailing, chart, critical, boarding]

starter:
  rate: frigate
  hull: 16
  sail: 5
  timbers: {bow: 1, starboard: 4, stern: 1, port: 4}
  crew: seasoned
  systems: [long-gun-3 P, long-gun-3 S, carronade-2 P, carronade-2 S, chaser F, marines]
