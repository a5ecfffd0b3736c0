# Starmada, Unity edition. The construction figures could not be checked against a printed ship.
kind: rules
game: starmada
name: Starmada
colour: "#6b3fa0"
silhouette: shell

most_hull: 35
tech: [2, 1.4, 1, 0.7, 0.5]  # what levels -2 to +2 multiply space by
mounts: [1, 1.5, 2, 2.5]  # single, dual, triple, quadruple
accuracy: [0.43, 0.35, 0.25, 0.15, 0.10]  # for 2+ to 6+
homing_accuracy: [0.5, 0.4, 0.3, 0.2, 0.1]  # of Defensive and seeking weapons
# The rules of fire, here and under each trait and system, are not confirmed.
range_modifiers: [1, 0, -1]  # to each attack die at short, medium and long range
flight: 6
flight_speed: 8
movement: {table: [44, 32], unit: hexes}  # Hullbox’s own
fighter: {name: Fighters, range: 1, rof: 1, acc: 5+, imp: 1, dmg: 1, traits: [guided]}
to_hit_fighters: -1

patterns:
  space: 5 * ship.hull * (ship.hull + 30)
  engine_factor: ship.hull * (ship.hull + 5)
  shield_factor: 9 * (ship.hull + 4)
  directional: 6 - 6 / (2 / (6 - front) + 1.5 / (6 - port) + 1.5 / (6 - starboard) + 1 / (6 - aft))
  weapon: range * rof * accuracy * (imp + 0.25) * (dmg + 0.6)
  seeking: range * rof / 3
  defensive: 2 * rof * accuracy
  mount: round(space * 10) / 10
  bank: ceil(space * mounts * (arcs + 1))
  orat: space * (engines + range) / range
  drat: 12 * ship.hull / (6 - ship.shields)
  track_boxes: ceil(hull / 2)  # not confirmed
  track_label: ceil(start * (boxes - box + 1) / boxes)
  loss_limit: ceil(mounts / 2)  # not confirmed

structure:
  engines: {name: Engines, mass: ceil(ship.engines * ship.ef * tech)}
  shields: {name: Shields, mass: ceil(ship.shields * ship.sf * tech)}

locations:
  rows:
    hull: {rolls: 1-3}
    engines: {rolls: 4}
    weapons: {rolls: 5}
    shields: {rolls: 6}

# `late` traits multiply after the seeking and Defensive additions.
traits:
  accurate: {short: Acr, factor: 1.3, late: yes, left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}
  ballistic: {short: Bls, factor: 0.8, range: yes, pairs: {carronade: 0.5, diffuse: 0.6, focused: 1.1, guided: 0.9, scatter: 1.1, telescopic: 1.7}, not_at: short, text: "Cannot fire at short range.†"}
  carronade: {short: Crn, factor: 0.8, range: yes, pairs: {diffuse: 0.9, focused: 0.7, guided: 0.8, scatter: 1.8, telescopic: 1.2}, not_at: long, text: "Cannot fire at long range.†"}
  catastrophic: {short: Cts, factor: 2, not_with: incapacitating, left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}
  deadly: {short: Dly, factor: 2, left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}
  defensive: {short: Dfn, factor: 1, not_with: [seeking, ballistic], left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}
  diffuse: {short: Dfs, factor: 0.9, range: yes, pairs: {focused: 1.4, scatter: 1.7, telescopic: 1.5}, modifiers_times: 2, text: "Range modifiers are doubled: +2 at short range and −2 at long.†"}
  disruptive: {short: Dsr, factor: 2, left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}
  expendable: {short: Exp, factor: 0.2, late: yes, not_with: slow, once: yes, text: "Each mount fires once a battle.†"}
  fire-linked: {short: FrL, factor: 1, linked: yes, text: "One attack die decides for all the linked weapons, which share a target.†"}
  focused: {short: Fcs, factor: 1.3, range: yes, pairs: {scatter: 1.8, telescopic: 2.8}, modifiers_times: -1, text: "Range modifiers are reversed: −1 at short range and +1 at long.†"}
  guided: {short: Gid, factor: 1.1, range: yes, pairs: {scatter: 1.7, telescopic: 2.3}, modifiers_times: 0, text: "No range modifiers.†"}
  incapacitating: {short: Inc, factor: 0.7, spares_hull: yes, text: "Hull results do nothing.†"}
  kinetic: {short: Knt, factor: 3, left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}
  modulating: {short: Mdl, factor: 2.5, ignores_shields: yes, text: "Ignores shields.†"}
  non-piercing: {short: NPr, factor: 0.7, not_with: [piercing-1, piercing-2], pierces: -1, text: "−1 on impact dice, which it rolls even against shields of 0.†"}
  piercing-1: {short: Pr1, factor: 1.5, not_with: piercing-2, pierces: 1, text: "+1 on impact dice.†"}
  piercing-2: {short: Pr2, factor: 2, pierces: 2, text: "+2 on impact dice.†"}
  proximity: {short: Prx, factor: 2, left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}
  repeating: {short: Rpt, factor: 1.4, repeats: yes, text: "A die that hits is rolled again until it misses.†"}
  scatter: {short: Sct, factor: 1.7, range: yes, needs: imp == 1, impact: [3, 2, 1], text: "IMP is 3, 2 and 1 at short, medium and long range.†"}
  seeking: {short: Skr, factor: 1, text: "Launches a counter that chases its target, and can be shot down.† Its speed is left to your rule book.", left: Its counter has to reach the target first.}
  slow: {short: Slw, factor: 0.6, late: yes, text: "Cannot fire in two turns running.†", left: It cannot fire next turn.}
  telescopic: {short: Tls, factor: 1.9, range: yes, needs: imp == 1, impact: [1, 2, 3], text: "IMP is 1, 2 and 3 at short, medium and long range.†"}
  volatile: {short: Vlt, factor: 3, needs: rof == 1, left: Its effect is not known here and is not played., text: "Its effect is left to your rule book."}

# `load` is the multiplier for the system's tech level. Equipment counts as one more battery (not confirmed).
systems:
  anti-fighter-batteries:
    name: Anti-fighter batteries
    about: Light guns that can destroy fighters as they attack the ship
    aliases: [AFB, anti-fighter battery, antifighter batteries]
    tech: shields
    mass: ceil(ship.sf * load)
    drat_times: 1.2
    downs_fighters: yes
    text: A fighter that rolls a natural 1 against the ship is destroyed, though it has still attacked.†
  auxiliary-services:
    about: "Space for cargo, hospitals, repair or science, which matters only in scenarios"
    aliases: [auxiliary, aux services]
    mass: 50
    text: Cargo, hospital, repair or science space, which matters only if the scenario says so.†
  boosters:
    about: A munition for the engines, bought one at a time
    kind: munition
    tech: engines
    mass: ceil(ship.ef / 2 * load)
    text: Its effect is left to your rule book.
  carrier:
    name: Fighter flight
    about: Room for one flight of six fighters, with the flight itself
    aliases: [fighters, flight]
    kind: flight
    tech: fighters
    mass: ceil(50 * load)
    orat: 250
    drat_plus: 10
    text: >-
      Six fighters, launched in the End Phase.† A flight moves up to 8 hexes with at most one turn; a move with more
      turns is left to your rule book. It then attacks an adjacent target with a die for each fighter, hitting on 5+
      with no range modifier, at IMP 1 and DMG 1.†
  cloaking-device:
    about: Takes the ship off the board to move in secret, until it is detected
    aliases: [cloak]
    tech: shields
    mass: ceil(3 * ship.sf * load)
    drat_times: 2
    text: >-
      Switch it in the Orders Phase. The ship leaves the board, a marker shows where it was, and its moves are written
      down. Seekers lose it. From its second turn cloaked, roll for detection; the number needed is left to your rule
      book.
  countermeasures:
    about: Equipment that makes the ship harder to hit
    aliases: [ECM, electronic countermeasures, counter measures]
    kind: equipment
    tech: shields
    mass: ceil(2 * ship.sf * load)
    drat_times: 1.5
    to_be_hit: -1
    text: −1 on attack dice against the ship.†
  fire-control:
    left: &unknown Its effect is not known here and is not played.
    about: Targeting equipment, which makes every weapon on the ship take more space
    aliases: [FC, FCS, firecon]
    kind: equipment
    weapons_times: 1.3
    text: Its effect is left to your rule book.
  flares:
    about: A munition of the weapons kind, bought one flare at a time
    kind: munition
    tech: weapons
    mass: ceil(5 * load)
    orat: (ship.engines + 10) / 2
    text: Its effect is left to your rule book.
  hyperdrive:
    about: Engine equipment for travel faster than light
    aliases: [hyper drive]
    kind: equipment
    tech: engines
    mass: ceil(ship.ef * load)
    drat_times: 1.2
    text: Its effect is left to your rule book.
  ionized-hull:
    left: *unknown
    about: A defensive trait of the hull, which raises the ship’s defence rating
    tech: shields
    mass: ceil(2 * ship.sf * load)
    drat_times: 1.5
    text: Its effect is left to your rule book.
  launch-tubes:
    about: Each lets the ship launch one more fighter flight in a turn
    aliases: [launch bay]
    repeats: yes
    tech: fighters
    mass: ceil(10 * load)
    orat: 50
    text: They raise the number of flights launched in a turn.† The number is left to your rule book.
  long-range-sensors:
    left: *unknown
    name: Long-range sensors
    about: Sensor equipment, which makes every weapon on the ship take more space
    aliases: [LRS, LR sensors]
    kind: equipment
    weapons_times: 1.5
    text: Its effect is left to your rule book.
  marines:
    about: Soldiers carried aboard, bought one at a time as a munition
    aliases: [marine squad]
    kind: munition
    tech: weapons
    mass: ceil(10 * load)
    orat: 2 * (ship.engines + 5)
    drat_plus: 1
    text: Its effect is left to your rule book.
  mines:
    about: Space mines, bought one at a time as a munition
    kind: munition
    tech: fighters
    mass: ceil(5 * load)
    orat: 25
    drat_plus: 1
    text: Its effect is left to your rule book.
  overthrusters:
    about: "Engine equipment: extra thrusters, which raise the ship’s defence rating"
    aliases: [over thrusters]
    kind: equipment
    tech: engines
    mass: ceil(ship.ef * load)
    drat_times: 1.3
    text: Its effect is left to your rule book.
  probes:
    about: Unmanned craft, bought one at a time as a munition
    kind: munition
    tech: fighters
    mass: ceil(5 * load)
    orat: ship.engines + 6
    text: Its effect is left to your rule book.
  shockwave:
    about: An offensive trait, which takes more space the stronger the ship’s shields are
    aliases: [shock wave]
    tech: shields
    mass: ceil(100 * ship.shields * load)
    orat: 33 * ship.shields * (ship.engines + 3)
    text: Its effect is left to your rule book.
  shuttlecraft:
    about: Small craft carried aboard, bought one at a time as a munition
    aliases: [shuttle, shuttle craft]
    kind: munition
    tech: fighters
    mass: ceil(10 * load)
    orat: 50
    drat_plus: 2
    text: Its effect is left to your rule book.
  solar-sails: {about: "A form of propulsion, which takes no space", text: "Its effect is left to your rule book."}
  stealth:
    left: *unknown
    about: Defensive equipment, which raises the ship’s defence rating
    aliases: [stealth generator]
    kind: equipment
    tech: shields
    mass: ceil(ship.sf * load)
    drat_times: 1.2
    text: Its effect is left to your rule book.
  stutterdrive:
    about: Engine equipment, which makes the engines count for more in the Combat Rating
    aliases: [stutter drive]
    kind: equipment
    tech: engines
    mass: ceil(ship.ef * ship.engines / 2 * load)
    engines_times: 1.5
    text: Its effect is left to your rule book.
  tractor-beam:
    about: Equipment of the weapons kind, of which a ship may have several
    aliases: [tractor]
    kind: equipment
    repeats: yes
    tech: weapons
    mass: ceil(3 * load)
    orat: 3 * (ship.engines + 1)
    text: Its effect is left to your rule book.

reference:
  Turn: >-
    1 Orders: write each ship’s move in secret, and note any cloaking. 2 Movement: all ships move as written.† 3
    Fighters: take turns to move a flight and attack with it; this damage applies at once.† 4 Combat: take turns to
    declare and roll attacks. 5 End: remove wrecks, launch flights and check for victory.†
  Moving: >-
    Write the hexes to move and each turn of 60°, in order. Speed is the number of hexes moved, and carries over to the
    next turn. A move may cost no more than the current engine rating. With no turn it costs the difference between the
    old and new speeds; with one, the greater of them. With two or more it costs their sum.† So from speed 3, moving 5
    costs 2 in a straight line, or 5 with a turn. Sideslips and pivots are left to your rule book.
  Arcs: >-
    Each is 60°. A, C and E run from bow to stern to port, and B, D and F to starboard. Of the offset set, G is ahead, H
    and J to port, I and K to starboard, and L astern. A mount fires into those that its bank names. A target dead ahead
    is in A, B and G.†
  Range: >-
    A weapon’s range, in hexes, has three equal bands. Attack dice are at +1 at short range and −1 at long, and a
    natural 1 always misses.†
  Attack: >-
    Each weapon rolls ROF dice, which hit on ACC or more. Each hit rolls IMP dice, which must beat the shield rating;
    with directional shields, that of the side struck. Shields of 0 need no roll.† Each of those rolls DMG dice on the
    damage chart, and each die marks one box.
  Tracks: >-
    The first unmarked box is the value in force. Damage takes effect when the Combat Phase ends, so all fire is
    simultaneous. A hit on an empty track does nothing. The last hull box destroys the ship.
  Weapon losses: >-
    When the weapons track drops, the owner chooses that many weapons to lose. No battery may lose more than its limit
    until every battery has reached its own.† Equipment counts as one more battery.†
  Fire at fighters: Attack dice are at −1. Each hit kills one fighter, with no impact or damage roll.†
  Winning: Victory and setting up are left to your scenario.
