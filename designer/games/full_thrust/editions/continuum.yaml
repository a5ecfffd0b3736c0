# Project Continuum, at the prices that ftShipBuilder applies. What is not here is as in the Fleet Books.
kind: rules
game: full-thrust
name: Continuum
allow: all
features: [layered-armour, regenerating, stealth, flawed, orientation, advanced-drive, advanced-ftl]
thresholds: [6, 5, 4, 4, 4]
options: {turret: 0}  # any weapon can sit in the ship's Nth turret

structure:
  regenerating:
    name: Regenerating armour
    mass: boxes
    cost: mass * (2 * layer + 2)
  stealth:
    name: Stealth hull
    cost: 2 * ship.stealth * (ship.hull + ship.armour)
  streamlining:
    mass: max(1, round(ship.mass * (0.1 if ship.streamlining == "full" else 0.05)))
    cost: 0
  flawed:
    name: Flawed design
    cost: ceil(total * 0.8) - total

patterns:
  least_hull: ceil(ship.mass * 0.1)
  cpv: ceil((points + max(1, round((ship.mass - exempt) ** 2 / 100))) * (0.8 if ship.flawed else 1))

require:
  - {rule: bad-mass, that: 5 <= ship.mass <= 300, message: a Continuum ship has a mass of 5 to 300. Change the mass.}
  - {rule: bad-flaw, that: ship.mass >= 60 or not ship.flawed, message: only a ship of mass 60 or more can be flawed. Remove "flawed".}
  - rule: too-many-spinals
    that: ship.spinal_mass <= 16 * ceil(ship.mass / 50)
    message: a ship may have 16 mass of spinal mounts for each 50 mass or part. Remove or shorten one.
  - rule: too-many-turrets
    that: count("turret") <= ceil(ship.mass / 50)
    message: a ship may have one turret for each 50 mass or part. Remove one.
  - rule: too-many-launchers
    that: count("plasma-bolt-launcher") <= ceil(ship.mass / 50)
    message: a ship may have one plasma bolt launcher for each 50 mass or part. Remove one.
  - rule: too-many-crew
    that: >-
      max(0, count("damage-control") - count("passengers", "capacity") - 4 * count("passengers", "mass"))
      + max(0, count("marines") - count("troops", "capacity") - 3 * count("troops", "mass")) <= crew
    message: hired damage control and marines outnumber the crew and their berths. Add passengers or troops space.

systems:
  fire-control:
    options: {advanced: no}
    cost: 4 + advanced
  adfc:
    options: {advanced: no}
    cost: 8 + 2 * advanced
  sensors:
    default_size: 1
    mass: 2 * size
    cost: mass * 4
    text: Level 2 is advanced.
  ecm:
    default_size: 1
    mass: size
    cost: mass * 3
    text: Level 2 covers an area.
  screen:
    options: {advanced: no, area: no}
    mass: size * max(3, round(ship.mass * (0.2 if area else 0.05) * (1.5 if advanced else 1)))
    cost: round(mass * 3.5) if area else mass * (4 if advanced else 3)
  stealth-field: {mass: "max(1, round(ship.mass * 0.05))", cost: mass * 6, symbol: octagon lozenge}
  holofield: {mass: "max(1, round(ship.mass * 0.1))", cost: mass * 5, symbol: octagon rays}
  reflex-field: {mass: "max(1, round(ship.mass * 0.1))"}
  cloaking-device: {mass: 1, cost: round(ship.mass / 2), symbol: square half}
  cloaking-field: {mass: 1, cost: ship.mass}
  decoy:
    options: {type: [cruiser, capital]}
    mass: 4 if type == "capital" else 2
    cost: mass * 4
    symbol: diamond ring
  suicide-charge: {mass: 1, cost: 5, symbol: diamond burst}
  damage-control: {name: Hired damage control, cost: 5, deck: 4, symbol: disc plus}
  marines: {cost: 5, deck: 4, symbol: shield chevrons}
  tug:
    mass: ceil(tows / 5)
    cost: mass * (3 if ship.advanced_ftl else 2)

  fighter-bay:
    options: {rack: no, crit-rules: no}
    mass: 6 if rack or count("launch-tube") else 9
    cost: mass * (2 if crit_rules and not rack else 3)
    cpv: mass
  launch-tube:
    options: {catapult: no}
    mass: 3
    cost: 9 + catapult
    cpv: mass
    exempt: yes
    deck: 3
    symbol: house arrow
  gunboat-rack: {mass: 18, role: rack, deck: 3, symbol: house bars, text: Holds one squadron.}
  # A hold is bought by its mass, or by its capacity.
  cargo: &hold
    options: {mass: 0, capacity: 0, ratio: 1}
    mass: mass + ceil(capacity * ratio)
  labs: *hold
  passengers:
    options: {mass: 0, capacity: 0, ratio: 0.25}
    mass: mass + ceil(capacity * ratio)
  troops:
    options: {mass: 0, capacity: 0, ratio: 0}
    mass: mass + ceil(capacity * ratio if ratio else capacity / 3)
  boat-bay:
    options: {carries: required, ratio: 1.5}
    mass: ceil(carries * ratio)
    exempt: yes
    role: craft-bay
    deck: 3
    symbol: house wave
  craft-bay:
    name: Tender bay
    options: {ratio: 1.5}
    mass: ceil(carries * ratio)
    cpv: cost
  magazine:
    options: {holds: [standard, er, two-stage]}
  boarding-torpedo-magazine:
    options: {torpedoes: required}
    mass: torpedoes
    cost: mass * 3
    rounds: torpedoes
    symbol: square arrowhead
  turret:
    arcs: 1-6
    adjacent: yes
    mass: ceil(load / (8 - arcs))
    cost: mass * 3
    role: turret
    symbol: octagon target
    text: The weapons joined to it fire through its arcs.

  beam:
    sizes: 1-4
    arcs: {1: 6, 2: [2, 3, 6], 3+: 1-6}
    mass: 1 if size == 1 else 1 + (arcs > 2) + (arcs > 3) if size == 2 else 2 ** (size - 3) * (3 + arcs)
    require: &broadside
      rule: bad-arcs
      that: >-
        arcs != 2 or size > 2 or (ship.orientation == "alpha" and "F" not in bears and "A" not in bears)
      message: this two-arc mount is a broadside, and needs the alpha orientation. Give it AP FP, or FS AS.
  emp-projector: &like-a-beam
    name: EMP projector
    sizes: 1-4
    arcs: {1: 6, 2: [3, 6], 3+: 1-6}
    adjacent: yes
    mass: 1 if size == 1 else 2 + (arcs > 3) if size == 2 else 2 ** (size - 3) * (3 + arcs)
    cost: mass * 3
    symbol: circle rim
  transporter: {<<: *like-a-beam, name: Transporter beam, symbol: pentagon}
  gravitic-gun: {<<: *like-a-beam, name: Gravitic gun, sizes: 1-3, symbol: diamond}
  graser:
    sizes: &four 1-4
    arcs: &heavy-arcs {1-2: [3, 6], 3+: 1-6}
    options: {high-intensity: no}
    mass: &heavy-mass >-
      1 + (arcs > 3) if size == 1 else 4 + 2 * (arcs > 3) if size == 2 else (size - 2) * (6 + 2 * arcs)
    cost: mass * (4 if high_intensity else 3)
    require:
      rule: not-allowed
      that: not no_rerolls
      message: no-rerolls is for the Fleet Books' graser. Here that weapon is "heavy-graser".
    symbol: circle brow
    fire: []
    text: ""
  heavy-graser:
    sizes: 1-3
    arcs: {1: [1, 3, 6], 2+: 1-6}
    adjacent: yes
    options: {high-intensity: no}
    mass: 2 + (arcs > 1) + (arcs > 3) if size == 1 else 3 * (size - 1) * (size + arcs)
    cost: mass * (4 if high_intensity else 3)
    symbol: circle spikes
    fire:
      - {when: high_intensity, band: 18, bands: size, dice: size - band, six: reroll, hit: d6, armour: half}
      - {when: not high_intensity, band: 18, bands: size, dice: size - band, hit: d6, armour: half}
    text: Scores as a beam, but each point is a hit of 1D6, half on armour. High intensity rolls 6s again.
  plasma-cannon: {sizes: *four, arcs: *heavy-arcs, adjacent: yes, mass: *heavy-mass, cost: mass * 3, symbol: circle cheeks}
  phaser:
    sizes: *four
    arcs: *heavy-arcs
    adjacent: yes
    mass: *heavy-mass
    cost: mass * 6 if count("fire-control", "advanced") else mass * 3 + 2
    symbol: octagon
  needle-beam:
    sizes: 1-4
    default_size: 1
    arcs: 1-3
    adjacent: yes
    mass: 2 + (arcs > 2) if size == 1 else 2 ** (size - 1) * (1 + arcs)
    cost: mass * 3
    label: "-"
    fire: []
    text: ""
  gatling-battery: &battery
    arcs: [1, 2, 3, 6]
    adjacent: yes
    mass: 2.5 if arcs == 2 else 2 + (arcs > 1) + (arcs > 3)
    cost: mass * 4
    require: *broadside
    symbol: circle dots
  particle-array: {<<: *battery, symbol: circle bars}
  meson-projector:
    arcs: [1, 3, 6]
    adjacent: yes
    mass: 2 + (arcs > 1) + (arcs > 3)
    cost: mass * 4
    symbol: circle lozenge
  pulser:
    fire:
      - {when: 'setting in ("any", "c")', mode: C, band: 12, dice: 6, six: reroll}
      - {when: 'setting in ("any", "m")', mode: M, band: 12, bands: 2, dice: 2, six: reroll}
      - {when: 'setting in ("any", "l")', mode: L, band: 12, bands: 4, six: reroll}
  fusion-array: {arcs: 1-3, adjacent: yes, mass: 2 + arcs, cost: mass * 3, symbol: circle spark}
  pulse-torpedo:
    options: {range: [standard, short, long]}
    mass: 2 + (arcs > 1) if range == "short" else 6 + 2 * arcs if range == "long" else 3 + arcs
    fire: {when: range == "standard", band: 6, to_hit: [2, 3, 4, 5, 6], hit: d6, armour: half}
  k-gun:
    options: {range: [standard, short, long]}
    mass: >-
      1.5 if size == 1 and range == "short" else
      ceil((2 if size == 1 else 2 + arcs if size == 2 else 3 * size - 4)
      * (0.5 if range == "short" else 2 if range == "long" else 1))
    fire: {when: range == "standard", band: 6, to_hit: [2, 3, 4, 5, 6], hit: class, armour: one}
  plasma-bolt-launcher:
    sizes: 1-6
    arcs: 1-3
    mass: size * (2 + arcs)
  submunition: {arcs: 3, adjacent: yes}
  mkp: {default_arcs: F}
  spinal-beam: &spinal
    arcs: 1
    default_arcs: F
    options: {range: [short, medium, long]}
    mass: 32 if range == "long" else 16 if range == "medium" else 8
    cost: mass * 4
    role: spinal
    require: {rule: bad-arcs, that: '"F" in bears', message: this weapon fires along the keel. Give it the arc F.}
    symbol: house needle
  spinal-plasma: {<<: *spinal, symbol: house bolt}
  spinal-singularity: {<<: *spinal, cost: mass * 5, symbol: house target}
  nova-cannon: {role: spinal}
  wave-gun: {role: spinal}
  ads:
    name: Area defence system
    arcs: [3, 6]
    adjacent: yes
    mass: 2 + (arcs > 3)
    cost: mass * 3
    symbol: circle trefoil
  grapeshot: {mass: 1, cost: 4, deck: 0, symbol: square scatter}
  rocket-pod: &rack {arcs: 3, default_arcs: FP F FS, adjacent: yes, mass: 1, cost: 3, one_shot: yes, symbol: circle chevrons}
  antimatter-missile: {<<: *rack, mass: 2, cost: 10, symbol: diamond missile}
  missile:
    arcs: 3
    default_arcs: FP F FS
    adjacent: yes
    options: {er: no, two-stage: no}
    mass: 2 + er + 2 * two_stage
    cost: mass * 3
    symbol: circle missile
  salvo-rack:
    default_arcs: FP F FS
    options: {two-stage: no}
    mass: 4 + er + 2 * two_stage
    fire: {when: not two_stage, band: 36 if er else 24, scores: [1, 2, 3, 4, 5, 6], hit: d6, armour: half, listed: no}
  boarding-torpedo-launcher:
    arcs: 3
    default_arcs: FP F FS
    adjacent: yes
    options: {magazine: 0}
    mass: 2
    cost: 6
    role: launcher
    feeds_from: boarding-torpedo-magazine
    symbol: circle hook

loadout:
  fighters:
    options:
      type: [standard, interceptor, attack, torpedo, fast, long-range, heavy, assault, light, light-interceptor, light-attack, missile, multi-role, mkp, graser, plasma]
      robot: no
      ftl: no
    cost: >-
      (6 if type == "assault" else 24 if type in ("attack", "missile", "light-attack") else 30 if type == "multi-role"
      else 36 if type in ("torpedo", "mkp") else 42 if type in ("graser", "plasma") else 18)
      - 6 * robot + 6 * ftl + 6 * (fast or type == "fast") + 6 * (long_range or type == "long-range")
      + 18 * (heavy or type == "heavy")
    cpv: cost + 30 + 12 * (long_range or type == "long-range")
    require:
      rule: not-allowed
      that: type not in ("light", "light-interceptor", "light-attack") or not (long_range or heavy or ftl)
      message: light fighters cannot be long-range, heavy or FTL. Remove that option.
  salvo:
    options: {two-stage: no}
    mass: 2 + er + 2 * two_stage
  gunboats:
    name: Gunboat squadron
    options:  # how many boats of each type
      beam: 0
      plasma: 0
      graser: 0
      needle: 0
      point-defence: 0
      pulse-torpedo: 0
      submunition: 0
      k-gun: 0
      missile: 0
      rocket: 0
      ads: 0
      gatling: 0
      mkp: 0
      scatterpack: 0
      plasma-bomber: 0
      ftl: no
      protection: [none, heavy, screened]
      ecm: 0
    cost: >-
      9 * (beam + plasma + graser + needle + point_defence)
      + 12 * (pulse_torpedo + submunition + k_gun + missile + rocket + ads)
      + 15 * (gatling + mkp + scatterpack + plasma_bomber)
      + 6 * ftl + 12 * (protection != "none") + 3 * ecm
    role: rack
    needs_room: not ftl
    craft: >-
      beam + plasma + graser + needle + point_defence + pulse_torpedo + submunition + k_gun
      + missile + rocket + ads + gatling + mkp + scatterpack + plasma_bomber
    require:
      rule: over-capacity
      that: >-
        1 <= beam + plasma + graser + needle + point_defence + pulse_torpedo + submunition + k_gun
        + missile + rocket + ads + gatling + mkp + scatterpack + plasma_bomber <= 6
      message: a squadron has one to six boats. Write, say, "gunboats beam=4 missile=2".
