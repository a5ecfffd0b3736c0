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
  accurate: {short: Acr, factor: 1.3, late: yes, left: Its effect is not known here and is not played.}
  ballistic: {short: Bls, factor: 0.8, range: yes, pairs: {carronade: 0.5, diffuse: 0.6, focused: 1.1, guided: 0.9, scatter: 1.1, telescopic: 1.7}, not_at: short, text: Cannot fire at short range.}
  carronade: {short: Crn, factor: 0.8, range: yes, pairs: {diffuse: 0.9, focused: 0.7, guided: 0.8, scatter: 1.8, telescopic: 1.2}, not_at: long, text: Cannot fire at long range.}
  catastrophic: {short: Cts, factor: 2, not_with: incapacitating, left: Its effect is not known here and is not played.}
  deadly: {short: Dly, factor: 2, left: Its effect is not known here and is not played.}
  defensive: {short: Dfn, factor: 1, not_with: [seeking, ballistic], left: Its effect is not known here and is not played.}
  diffuse: {short: Dfs, factor: 0.9, range: yes, pairs: {focused: 1.4, scatter: 1.7, telescopic: 1.5}, modifiers_times: 2, text: Range modifiers are doubled.}
  disruptive: {short: Dsr, factor: 2, left: Its effect is not known here and is not played.}
  expendable: {short: Exp, factor: 0.2, late: yes, not_with: slow, once: yes, text: Each mount fires once a battle.}
  fire-linked: {short: FrL, factor: 1, linked: yes, text: One attack die decides for all the linked weapons.}
  focused: {short: Fcs, factor: 1.3, range: yes, pairs: {scatter: 1.8, telescopic: 2.8}, modifiers_times: -1, text: Range modifiers are reversed.}
  guided: {short: Gid, factor: 1.1, range: yes, pairs: {scatter: 1.7, telescopic: 2.3}, modifiers_times: 0, text: No range modifiers.}
  incapacitating: {short: Inc, factor: 0.7, spares_hull: yes, text: Hull results do nothing.}
  kinetic: {short: Knt, factor: 3, left: Its effect is not known here and is not played.}
  modulating: {short: Mdl, factor: 2.5, ignores_shields: yes, text: Ignores shields.}
  non-piercing: {short: NPr, factor: 0.7, not_with: [piercing-1, piercing-2], pierces: -1, text: −1 on impact dice.}
  piercing-1: {short: Pr1, factor: 1.5, not_with: piercing-2, pierces: 1, text: +1 on impact dice.}
  piercing-2: {short: Pr2, factor: 2, pierces: 2, text: +2 on impact dice.}
  proximity: {short: Prx, factor: 2, left: Its effect is not known here and is not played.}
  repeating: {short: Rpt, factor: 1.4, repeats: yes, text: A die that hits is rolled again until it misses.}
  scatter: {short: Sct, factor: 1.7, range: yes, needs: imp == 1, impact: [3, 2, 1], text: "IMP is 3, 2 and 1 at short, medium and long range."}
  seeking: {short: Skr, factor: 1, text: Launches a counter that chases its target., left: Its counter has to reach the target first.}
  slow: {short: Slw, factor: 0.6, late: yes, text: Cannot fire in two turns running., left: It cannot fire next turn.}
  telescopic: {short: Tls, factor: 1.9, range: yes, needs: imp == 1, impact: [1, 2, 3], text: "IMP is 1, 2 and 3 at short, medium and long range."}
  volatile: {short: Vlt, factor: 3, needs: rof == 1, left: Its effect is not known here and is not played.}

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
  auxiliary-services:
    about: "Space for cargo, hospitals, repair or science, which matters only in scenarios"
    aliases: [auxiliary, aux services]
    mass: 50
  boosters:
    about: A munition for the engines, bought one at a time
    kind: munition
    tech: engines
    mass: ceil(ship.ef / 2 * load)
  carrier:
    name: Fighter flight
    about: Room for one flight of six fighters, with the flight itself
    aliases: [fighters, flight]
    kind: flight
    tech: fighters
    mass: ceil(50 * load)
    orat: 250
    drat_plus: 10
  cloaking-device:
    about: Takes the ship off the board to move in secret, until it is detected
    aliases: [cloak]
    tech: shields
    mass: ceil(3 * ship.sf * load)
    drat_times: 2
  countermeasures:
    about: Equipment that makes the ship harder to hit
    aliases: [ECM, electronic countermeasures, counter measures]
    kind: equipment
    tech: shields
    mass: ceil(2 * ship.sf * load)
    drat_times: 1.5
    to_be_hit: -1
  fire-control:
    left: &unknown Its effect is not known here and is not played.
    about: Targeting equipment, which makes every weapon on the ship take more space
    aliases: [FC, FCS, firecon]
    kind: equipment
    weapons_times: 1.3
  flares:
    about: A munition of the weapons kind, bought one flare at a time
    kind: munition
    tech: weapons
    mass: ceil(5 * load)
    orat: (ship.engines + 10) / 2
  hyperdrive:
    about: Engine equipment for travel faster than light
    aliases: [hyper drive]
    kind: equipment
    tech: engines
    mass: ceil(ship.ef * load)
    drat_times: 1.2
  ionized-hull:
    left: *unknown
    about: A defensive trait of the hull, which raises the ship’s defence rating
    tech: shields
    mass: ceil(2 * ship.sf * load)
    drat_times: 1.5
  launch-tubes:
    about: Each lets the ship launch one more fighter flight in a turn
    aliases: [launch bay]
    repeats: yes
    tech: fighters
    mass: ceil(10 * load)
    orat: 50
  long-range-sensors:
    left: *unknown
    name: Long-range sensors
    about: Sensor equipment, which makes every weapon on the ship take more space
    aliases: [LRS, LR sensors]
    kind: equipment
    weapons_times: 1.5
  marines:
    about: Soldiers carried aboard, bought one at a time as a munition
    aliases: [marine squad]
    kind: munition
    tech: weapons
    mass: ceil(10 * load)
    orat: 2 * (ship.engines + 5)
    drat_plus: 1
  mines:
    about: Space mines, bought one at a time as a munition
    kind: munition
    tech: fighters
    mass: ceil(5 * load)
    orat: 25
    drat_plus: 1
  overthrusters:
    about: "Engine equipment: extra thrusters, which raise the ship’s defence rating"
    aliases: [over thrusters]
    kind: equipment
    tech: engines
    mass: ceil(ship.ef * load)
    drat_times: 1.3
  probes:
    about: Unmanned craft, bought one at a time as a munition
    kind: munition
    tech: fighters
    mass: ceil(5 * load)
    orat: ship.engines + 6
  shockwave:
    about: An offensive trait, which takes more space the stronger the ship’s shields are
    aliases: [shock wave]
    tech: shields
    mass: ceil(100 * ship.shields * load)
    orat: 33 * ship.shields * (ship.engines + 3)
  shuttlecraft:
    about: Small craft carried aboard, bought one at a time as a munition
    aliases: [shuttle, shuttle craft]
    kind: munition
    tech: fighters
    mass: ceil(10 * load)
    orat: 50
    drat_plus: 2
  solar-sails: {about: "A form of propulsion, which takes no space"}
  stealth:
    left: *unknown
    about: Defensive equipment, which raises the ship’s defence rating
    aliases: [stealth generator]
    kind: equipment
    tech: shields
    mass: ceil(ship.sf * load)
    drat_times: 1.2
  stutterdrive:
    about: Engine equipment, which makes the engines count for more in the Combat Rating
    aliases: [stutter drive]
    kind: equipment
    tech: engines
    mass: ceil(ship.ef * ship.engines / 2 * load)
    engines_times: 1.5
  tractor-beam:
    about: Equipment of the weapons kind, of which a ship may have several
    aliases: [tractor]
    kind: equipment
    repeats: yes
    tech: weapons
    mass: ceil(3 * load)
    orat: 3 * (ship.engines + 1)

reference:
  Attack: >-
    Roll ROF dice against ACC. Each hit rolls IMP dice, which must beat the shield rating. Each of
    those rolls DMG dice on the damage chart, and each die marks one box.
  Tracks: The first unmarked box is the value in force. Damage takes effect when the Combat Phase ends.
  Weapon losses: >-
    When the weapons track drops, the owner loses that many weapons. No battery may lose more than its
    limit until every battery has reached its own.
  Arcs: The shaded sides of a mount are those that it fires through, with the bow at the top.
