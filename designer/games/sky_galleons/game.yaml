# In the style of Sky Galleons of Mars. Figures marked † have no source.
kind: rules
game: sky-galleons
name: Sky Galleons
silhouette: flyer

materials: {steel: 10000, wood: 8000}  # pounds a hull size; wood †
material: steel

structure:
  hull: {name: Hull, cost: ship.hull * price}
  armour: {name: Armour, mass: 10 * ship.armour * ship.hull, cost: 10 * mass}  # weight †
  bunker: {name: Bunker, mass: 10 * ship.bunker}  # free †
  marines: {name: Marines, mass: 2.5 * ship.marines, cost: 20 * ship.marines}  # †

propulsion:
  galley:
    name: Turncranks
    mass: 10 * ship.engine
    cost: 100 * ship.engine
    speed: floor(ship.engine / ship.hull if ship.engine <= 4 * ship.hull else 4 + (ship.engine / ship.hull - 4) / 2)
    crew: ship.engine  # †
    post: Turncranks
  steam: &steam
    name: Steam engine
    mass: 20 * ship.engine  # †
    cost: 1000 * ship.engine
    speed: 6 * ship.engine // ship.hull  # †
    endurance: 10 * ship.bunker / ship.engine if ship.engine else 0  # days †
    crew: ship.engine  # †
    post: Engineers
  forced-draught: {<<: *steam, name: Forced-draught engine, mass: 10 * ship.engine, cost: 2000 * ship.engine}  # †
  kite:  # all †; its speed depends on the wind
    name: Rigging
    mass: 10 * ship.hull
    cost: 600 * ship.hull
    crew: ceil(ship.hull)
    post: Topmen

patterns:
  most_weight: 160 * ship.hull
  lift: 100 * ship.hull / max(weight, 1)
  most_marines: floor(5 * ship.hull)
  deckhands: ceil(ship.hull)  # †
  phases:
    - speed // 3 + (speed % 3 == 2)
    - speed // 3 + (speed % 3 == 1)
    - speed // 3 + (speed % 3 == 2)

altitudes: [Very High, High, Medium, Low, Very Low]
ceilings: [1.2, 1, 0.8, 0]  # the least lift for each altitude; Medium and Low †
wind_speeds: 9  # how far a kite's phase chart runs †
bridge: [Captain, Helmsman, Trimsman, Signalman]  # †
to_hit: [3, 5]  # close and long †
through_armour: damage if armour <= penetration else damage // 2 if armour <= 2 * penetration else 0  # †
exposed: [deck, marines]  # Hullbox's own
criticals: [fire, trim, boiler, rudder, lifters]
locations:  # †
  rows:
    hull: {rolls: 1-2}
    crew: {rolls: 3-4}
    gun: {rolls: 5}
    critical: {rolls: 6}

proving_hulls:  # Hullbox's own
  wooden: {armour: 0}
  armoured: {armour: 2}

# Penetration, damage, rate of fire, crew and range are †, but for the rate of fire of hotchkiss-6.
systems:
  ram:  # weight †
    about: A strengthened prow for ramming other ships
    aliases: [ram prow, ram bow]
    mass: 10 * ship.hull
    cost: 1000 * ship.hull
    symbol: triangle arrow
    text: Ramming is left to your rule book.
  sweeper:  # weight †
    about: A small Martian gun for clearing enemy decks at point-blank range, harming only crew
    aliases: [sweeper gun]
    arcs: 1-4
    mass: 10
    cost: 200
    label: Sw
    symbol: circle
    rof: 2
    crew: 1
    range: [0, 1]
    text: >-
      One gunner. Two shots a turn. Each hit kills one man, with no location roll. On an armoured ship it can harm only
      deckhands and marines.†
  light-gun:
    about: A small, short-range Martian cannon that one gunner can work
    aliases: [light cannon, Martian light gun]
    arcs: 1-4
    mass: 20
    cost: 400
    label: L
    symbol: circle
    penetration: "0"
    damage: 1
    crew: 1
    range: [1, 2]
    text: One gunner. One shot a turn.†
  heavy-gun:
    about: The all-round Martian cannon, with twice the reach and damage of a light gun
    aliases: [heavy cannon, Martian heavy gun]
    arcs: 1-4
    mass: 40
    cost: 1000
    label: H
    symbol: circle
    penetration: 1/0
    damage: 2
    crew: 2
    range: [2, 4]
    text: Two gunners. One shot a turn.†
  rod-gun:
    about: A long-range Martian gun that pierces armour but does little damage, every other turn
    aliases: [rod, rod cannon]
    arcs: 1-4
    mass: 30
    cost: 800
    label: Rd
    symbol: circle
    penetration: 2/1
    damage: 1
    reload: 1
    crew: 2
    range: [3, 6]
    text: Two gunners. One shot every other turn.†
  rogue-gun:
    about: A big, long-range Martian cannon that hits hard, every other turn
    aliases: [rogue, rogue cannon]
    arcs: 1-4
    mass: 60
    cost: 2000
    label: Rg
    symbol: circle
    penetration: 2/1
    damage: 3
    reload: 1
    crew: 3
    range: [3, 6]
    text: Three gunners. One shot every other turn.†
  lob-gun:
    about: A massive Martian mortar that hits very hard, at long range only and every other turn
    aliases: [lob, lobber]
    arcs: 1-4
    mass: 200
    cost: 2000
    label: Lb
    symbol: circle
    penetration: "2"
    damage: 4
    reload: 1
    crew: 3
    range: [3]
    text: Three gunners. One shot every other turn, at long range only.†
  # The weights of all but long-gun-8, and the prices of hotchkiss-3 and hotchkiss-6, are †.
  nordenfelt:
    about: A multi-barrelled machine gun for use against crew at short range
    aliases: [Nordenfeldt, Nordenfelt gun, 5-barrel Nordenfelt]
    arcs: 1-4
    cost: 100
    label: N
    symbol: circle
    rof: 5
    crew: 1
    range: [1, 2]
    text: >-
      One gunner. Five shots a turn. Each hit kills one man, with no location roll. On an armoured ship it can harm only
      deckhands and marines.†
  maxim:
    about: The fastest-firing machine gun, for use against crew at short range
    aliases: [Maxim gun, Maxim machine gun]
    arcs: 1-4
    cost: 150
    label: M
    symbol: circle
    rof: 6
    crew: 1
    range: [1, 2]
    text: >-
      One gunner. Six shots a turn. Each hit kills one man, with no location roll. On an armoured ship it can harm only
      deckhands and marines.†
  hotchkiss-1:
    name: Hotchkiss 1-pdr
    about: "The lightest quick-firing cannon: three shots a turn, best against unarmoured ships"
    aliases: [1-pdr, 1pdr, 1-pounder, 1-pdr Hotchkiss, 1-pdr HRC, 1pdr HRC, 1-pounder Hotchkiss]
    arcs: 1-4
    mass: 10
    cost: 160
    label: H1
    symbol: circle
    penetration: "0"
    damage: 1
    rof: 3
    crew: 1
    range: [2, 4]
    text: One gunner. Three shots a turn.†
  hotchkiss-3:
    name: Hotchkiss 3-pdr
    about: "A quick-firing cannon: three shots a turn, which pierce thin armour up close"
    aliases: [3-pdr, 3pdr, 3-pounder, 3-pdr Hotchkiss, 3-pdr HRC, 3pdr HRC, 3-pounder Hotchkiss]
    arcs: 1-4
    mass: 10
    cost: 180
    label: H3
    symbol: circle
    penetration: 1/0
    damage: 1
    rof: 3
    crew: 1
    range: [2, 4]
    text: One gunner. Three shots a turn.†
  hotchkiss-6:
    name: Hotchkiss 6-pdr
    about: The longest-reaching quick-firing cannon, with three shots a turn
    aliases: [6-pdr, 6pdr, 6-pounder, 6-pdr Hotchkiss, 6-pdr HRC, 6pdr HRC, 6-pounder Hotchkiss]
    arcs: 1-4
    mass: 15
    cost: 220
    label: H6
    symbol: circle
    penetration: 1/0
    damage: 1
    rof: 3
    crew: 1
    range: [2, 5]
    text: One gunner.† Three shots a turn.
  short-gun-4:
    name: 4-inch short
    about: A medium naval gun that gives up some reach and penetration to save weight
    aliases: [4 inch short gun, short 4 inch, short 4 inch gun]
    arcs: 1-4
    mass: 30
    cost: 300
    label: 4S
    symbol: circle
    penetration: 2/1
    damage: 2
    crew: 2
    range: [3, 6]
    text: Two gunners. One shot a turn.†
  long-gun-4:
    name: 4-inch long
    about: A medium naval gun with good reach and penetration
    aliases: [4 inch long gun, long 4 inch, long 4 inch gun]
    arcs: 1-4
    mass: 40
    cost: 400
    label: 4L
    symbol: circle
    penetration: 3/2
    damage: 2
    crew: 2
    range: [4, 8]
    text: Two gunners. One shot a turn.†
  long-gun-6:
    name: 6-inch long
    about: A heavy naval gun that pierces thick armour and fires every turn
    aliases: [6 inch long gun, long 6 inch, 6 inch gun, 6 inch]
    arcs: 1-4
    mass: 100
    cost: 1000
    label: 6L
    symbol: circle
    penetration: 5/3
    damage: 6
    crew: 2
    range: [5, 10]
    text: Two gunners. One shot a turn.†
  long-gun-8:
    name: 8-inch long
    about: The biggest naval gun, with the most reach and damage, firing every other turn
    aliases: [8 inch long gun, long 8 inch, 8 inch gun, 8 inch]
    arcs: 1-4
    mass: 300
    cost: 3000
    label: 8L
    symbol: circle
    penetration: "?"
    damage: 8
    reload: 1
    crew: 3
    range: [6, 12]
    text: Three gunners. One shot every other turn.† Its penetration is left to your rule book.

movement: {table: [30, 22], turns: 20, unit: hexes}  # Hullbox’s own

reference:
  Turn: >-
    1 Move crew between posts, and form or disband boarding parties. 2 Initiative: each side rolls 1D6, and the higher
    chooses who is first.† 3 Play three phases. In each, the first player moves all ships, then the second does,† and
    then guns may fire.
  Phases: >-
    A turn has three phases, and the chart shares the ship’s speed among them as movement points: speed 4 is 1, 2 and 1.
    Guns fire at the end of any phase.
  Moving: >-
    A hex is 200 yards, and a turn is a minute. No ship flies above its ceiling. What it costs to turn, climb and dive,
    and a kite’s speed in the wind, are left to your rule book.
  Firing: >-
    The target must be in range and in one of the gun’s arcs: fore, port, starboard or aft. The table’s pairs are for
    close and long range, in hexes; its figures are unconfirmed.† Roll a die a shot: 3+ hits at close range, and 5+ at
    long.† Fire between altitudes is left to your rule book.
  Rate of fire: A gun’s shots are a budget for the whole turn, to be spent in any split.
  Defensive fire: A ship that is fired on may fire back at its attacker at the end of that phase, from the same budget.
  Armour: >-
    A hit does full damage if armour is no more than its penetration, half (rounded down) if no more than double, and
    else none.†
  Location: >-
    Roll 1D6 for each hit that does damage. 1 or 2: mark its damage in hull boxes. 3 or 4: lose that many men. 5: lose
    one gun that bears towards the firer, if any does. 6: a critical.†
  Hull: The hull has a row for each altitude. A full row lowers the ceiling, and the last one crashes the ship.†
  Crew: >-
    Lose deckhands first, then marines, manoeuvre crew, gunners and the bridge.† A gun fires at its full rate until its
    last gunner is lost.† At most five marines for each hull size can fight. Boarding, and the other effects of a short
    crew, are left to your rule book.
  Criticals: >-
    Their table, and fires, are left to your rule book. Note any fire, trim, boiler, rudder or lifter damage. A boiler
    can explode, but lesser damage to it costs speed for one turn only. A heavy hit can make a ship lose trim and
    plunge.
  Winning: Victory and setting up are left to your scenario.

arc_aliases: {fore: F, forward: F, front: F, bow: F, aft: A, rear: A, stern: A, port: P, left: P, starboard: S, right: S}
damage_aliases: {deckhands: deck, deck crew: deck, bridge crew: bridge, gun crew: gunners, manoeuvre crew: manoeuvre}
