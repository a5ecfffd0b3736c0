# Cross Dimensions, by Hugh Fisher, revision 1.2. What is not here is as in the Fleet Books.
kind: rules
game: full-thrust
name: Cross Dimensions
allow: [scattergun]
features: [layered-armour, advanced-drive, advanced-ftl]
spare_mass: yes
halves_by_layer: yes

structure:
  hull: {cost: ship.hull * (3 if ship.hull_rows == 3 and ship.hull >= 4 else 2)}
  armour: {cost: mass * 2 ** layer}
  streamlining:
    mass: max(1, round(ship.mass * (0.1 if ship.streamlining == "full" else 0.05)))

patterns:
  hull_rows: 3 if ship.hull_rows == 3 and ship.hull >= 4 else 4
  group: '"Escort" if ship.mass <= 44 else "Cruiser" if ship.mass <= 90 else "Capital ship"'

require:
  - rule: bad-mass
    that: ship.mass <= 300 and (ship.mass <= 10 or ship.mass % 2 == 0)
    message: a ship's mass is 300 at most, and even if it is over 10. Change the mass.
  - {rule: bad-rows, that: ship.hull_rows <= 4, message: 'a hull has 4 rows, or 3 if it is advanced. Lower hull_rows.'}
  - rule: no-ftl
    severity: note
    that: ship.ftl or not ship.thrust
    message: with no FTL drive it needs a mother ship, or above mass 60 your opponent's agreement.

systems:
  # A broadside mount bears in FS, AS, AP and FP.
  beam:
    arcs: {1: 6, 2: [3, 4, 6], 3+: 1-6}
    adjacent: >-
      not (arcs == 4 and "F" not in bears and "A" not in bears) and ("error" if size < 3 else "warning")
    mass: >-
      1 if size == 1 else 2 + (arcs > 3) if size == 2
      else 2 ** (size - 3) * (3 + (3 if arcs == 4 and "F" not in bears and "A" not in bears else arcs))
    require: &broadside
      rule: bad-arcs
      that: size != 2 or arcs != 4 or ("F" not in bears and "A" not in bears)
      message: with four arcs this is a broadside mount. Give it the arcs FS AS AP FP.
  graser:
    sizes: 1-4
    arcs: {1: [1, 3, 4, 6], 2+: 1-6}
    adjacent: >-
      not (arcs == 4 and "F" not in bears and "A" not in bears) and ("error" if size == 1 else "warning")
    mass: >-
      2 + (arcs > 1) + (arcs > 3) if size == 1
      else [6, 18, 60][size - 2] + [3, 6, 12][size - 2] * (3 if arcs == 4 and "F" not in bears and "A" not in bears else arcs)
    cost: mass * 4
    require: {<<: *broadside, that: size != 1 or arcs != 4 or ("F" not in bears and "A" not in bears)}
    fire: {band: 18, bands: size, dice: size - band, hit: d6, armour: half}
    about_options: {no-rerolls: "It changes nothing here, where no graser re-rolls"}
    text: >-
      Rolls its class in beam dice out to 18, and one fewer for each further 18, with no re-roll. Each point scored is a
      hit of 1D6, half on armour. It cannot act as point defence.
  pulse-torpedo:
    sizes: 1+
    default_size: 1
    arcs: 1-4
    adjacent: arcs < 4
    mass: (3 + min(arcs, 3)) * 2 ** (size - 1)
    require: {<<: *broadside, that: arcs != 4 or ("F" not in bears and "A" not in bears)}
    fire: {band: 6, to_hit: [2, 3, 4, 5, 6], hit: d6, hit_dice: size, armour: half, control: own}
    text: >-
      Roll to hit by range. A hit does 1D6 for each class,† through screens and half on armour, with no re-roll. Each
      target needs a fire control of its own, which cannot also direct beams.
  missile:
    name: Heavy missile
    about: One large missile, placed as a marker like a salvo
    arcs: 3
    adjacent: yes
    default_arcs: FP F FS
    options: {er: no, two-stage: no}
    mass: 2 + er + 2 * two_stage
    cost: (6 + 3 * er) * (1 + two_stage)
    require:
      - &one-stage {rule: not-allowed, that: not (er and two_stage), message: only a missile of standard range may have an extra stage. Remove one of the two.}
      - {rule: not-allowed, that: warhead == "normal", message: a heavy missile has no choice of warhead. Remove it.}
    fire:
      - &heavy {when: not two_stage, band: 36 if er else 24, to_hit: [1], hit: d6, hit_dice: 3, damage: roll - advanced, screens: no, armour: half, threat: heavy-missile, fooled_by: cloak, listed: no, locks_on: 6}
      - {<<: *heavy, when: two_stage, band: 1000, by_default: no, locks_on: 0, left: &staged The reach of an extra stage is left to your rule book.}
    text: >-
      One shot. Before ships move, place a marker in arc within 24 (ER 36).† It then attacks the nearest enemy within 6,
      for 3D6 through standard screens, half on armour.† A PDS die kills it on 5+,† and a class-1 beam or fighter on a
      6. The reach of an extra stage is left to your rule book.
  salvo-rack:
    options: {two-stage: no}
    mass: 4 + er + 2 * two_stage
    cost: (12 + 3 * er) * (1 + two_stage)
    require: *one-stage
    fire:
      - &salvo {when: not two_stage, band: 36 if er else 24, scores: [1, 2, 3, 4, 5, 6], hit: d6, damage: roll - advanced, screens: no, armour: half, threat: salvo, fooled_by: cloak, listed: no, locks_on: 6}
      - {<<: *salvo, when: two_stage, band: 1000, by_default: no, locks_on: 0, left: *staged}
  nova-cannon:
    require:
      - {rule: bad-arcs, that: '"F" in bears', message: this weapon fires along the keel. Give it the arc F.}
      - {rule: not-allowed, that: ship.mass > 90, message: 'only a capital ship, of mass over 90, may have this. Remove it, or raise the mass.'}
  wave-gun:
    fire: {band: 12, to_hit: [1, 1, 1], dice: 4 - band, hit: d6, armour: none, fooled_by: [], control: none, by_default: no, alone: yes, spreads: strength, left: "It needs a charge of 6, and strikes all that its template touches."}
  scattergun:
    about: A one-shot defence worth four PDS, which a ship may have in their place
    cost: 4
    require: {rule: not-allowed, that: not count("pds"), message: 'a ship may have scatterguns or PDS, but not both. Remove one kind.'}
    fire: {band: 6, dice: 4, score: face == 6 and not (screens or armour), control: none, by_default: no, listed: no}
    defence:
      dice: 4
      kills: >-
        [0, 0, 0, not screened, 1, 2][face - 1] if threat in ("fighters", "salvo")
        else face >= 5 if threat == "heavy-missile" else face == 6
      rerolls: threat in ("fighters", "salvo")
    text: One shot of four PDS dice, with no fire control. It needs an ADFC to cover a friend.
  mkp:
    fire: {band: 12, screens: no, advanced_screens: yes, hit: 4, armour: one}
    text: >-
      One shot of one beam die, out to 12, with no re-roll. Only advanced screens count. Each point is a hit of 4 damage,
      of which armour takes only 1.
  plasma-bolt-launcher:
    fire: {band: 30, dice: size, to_hit: [1], hit: d6, damage: roll - screens, threat: bolt, spreads: strength * (apart <= 6), fooled_by: [], listed: no, reload: 1, left: The bolt strikes everything within 6. Its launcher cannot fire next turn.}
    text: >-
      Fires every other turn. Before ships move, place a marker in arc within 30, with a strength equal to the class.
      Ships within 6 may fire point defence at it. Then every ship within 6, friends too, takes 1D6 for each strength
      left, armour first. Fighters and missiles there are destroyed. Each level of screens takes 1 from each die.
  pod-launcher:
    fire:
      - {mode: lance, band: 6, to_hit: [3, 4, 5, 6], hit: d6, damage: roll - advanced, armour: one, power: 3, biomass: 1, by_default: no}
      - {mode: leech, band: 6, to_hit: [3, 4, 5, 6], hit: 2, power: 3, biomass: 1, by_default: no, left: A leech that hits does 2 more each turn until damage control kills it.}
  screen:
    options: {advanced: no}
    about_options:
      advanced: It also weakens submunitions, MKPs, missiles and lance pods
    mass: >-
      max(4 * size, round(ship.mass * 0.075 * size)) if advanced
      else max(3, round(ship.mass * 0.05)) if size == 1
      else max(6, round(ship.mass * 0.1)) + (size - 2) * max(1, round(ship.mass * 0.05))
    cost: mass * (4 if advanced else 3)
    require:
      rule: not-allowed
      that: not advanced or count("screen", "advanced") == count("screen")
      message: a ship may have standard or advanced screens, but not both. Remove one kind.
    gives: {screens: 1, advanced: advanced}
    text: >-
      Each generator is a level, up to 2, and is lost on its own. It weakens beam dice, and takes its level from each die
      of a plasma bolt. An advanced one also counts against submunitions and MKPs, and takes its level from each damage
      die of a missile or lance pod.
  sensors: {mass: 2 * size, cost: mass * 4}
  ecm: {mass: 2 + 2 * size, cost: mass * 4}
  decoy:
    about: A lure that passes for a cruiser or a capital ship on enemy sensors
    aliases: [weasel, weasel decoy]
    options: {type: [cruiser, capital]}
    about_options: {type: The size of ship that it passes for}
    mass: 4 if type == "capital" else 2
    cost: mass * 4
    symbol: diamond ring
    text: Passes for a cruiser or capital ship on sensors. How is left to your rule book.
  dummy-marker:
    about: A false contact on the table, of which a fleet may buy one for each ship
    aliases: [dummy bogey, dummy]
    cost: 20
    parts: 0
    require: {rule: not-allowed, that: count("dummy-marker") == 1, message: a ship may have one dummy marker. Remove the others.}
    text: A marker that moves as a ship until it is scanned. How is left to your rule book.
  tug: {mass: ceil(tows / 5)}
  jump-gate: &gate
    about: Makes a station a gate, which sends other ships through a jump
    options: {moves: required}
    mass: ceil(moves / 10)
    cost: mass * 2
    deck: 5
    symbol: octagon ring
    require:
      - {rule: not-allowed, that: not ship.thrust, message: a gate or portal cannot move. Remove its thrust.}
      - {rule: low-hull, that: 10 * ship.hull >= moves, message: a gate or portal needs a hull box for each 10 mass that it moves. Raise hull.}
    text: Sends ships, up to its rated mass, through a jump. How is left to your rule book.
  portal:
    <<: *gate
    about: Like a jump gate, but ten times the size
    mass: moves
    symbol: octagon target

loadout:
  fighters:
    options:
      ftl: no
      kinetic: no
      also-standard: no
      also-interceptor: no
      also-attack: no
    # Kra’Vak groups cost 6 more. No other faction's own drive is advanced.
    cost: >-
      18 + 6 * (type == "attack") + 18 * (type == "torpedo") + 6 * (fast or type == "fast")
      + 6 * (long_range or type == "long-range") + 12 * (heavy or type == "heavy")
      + 9 * (also_standard + also_interceptor) + 12 * also_attack + 6 * (ftl + kinetic + (ship.drive == "advanced"))

about_options:
  two-stage: An extra stage, for a longer flight
  moves: The most mass that it can send at once
  ftl: The group can make its own FTL jump
  kinetic: The group has kinetic guns, whose effect is left to your rule book
  also-standard: A swing role, at half its price. Give the dearest role as the type, which is how it is played
  also-interceptor: A swing role as interceptors, at half their price
  also-attack: A swing role as attack fighters, for a torpedo group, at half their price

reference:
  PDS dice: >-
    4 or 5 kills one fighter or salvo missile; 6 kills two and rolls again. A 4 misses heavy fighters. A heavy missile is
    killed on 5+.† A 6 takes 1 from a plasma bolt’s strength.
  Damage: >-
    Mark armour first, from the outermost layer in, and then the hull from left to right, top row first. The last hull
    box destroys the ship. Half on armour means that each layer takes half of what reaches it, rounded up.†
