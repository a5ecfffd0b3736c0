# Project Continuum, by version 1.1.4 of its rule book. What is not here is as in the Fleet Books.
kind: rules
game: full-thrust
name: Continuum
allow: all
features: [layered-armour, regenerating, stealth, flawed, orientation, advanced-drive, advanced-ftl]
thresholds: [6, 5, 4, 4, 4]
stops_rerolls: 3
heavy_is_screened: no
simultaneous: yes
can_roll: yes
core_explodes_on: 5
guns_hit_gunboats: yes
fields: {reflex_kills_fighters: yes}
fire_astern:
  - {reach: 24, least: 6, least_reroll: 5}
  - {reach: 36, modifier: -1}
options: {turret: 0}  # any weapon can sit in the ship's Nth turret

structure:
  hull:  # one of under four boxes is always standard
    cost: round(ship.hull * (2 if ship.hull < 4 else [3, 2, 1.5, 1][ship.hull_rows - 3]))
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
  hull_rows: 4 if ship.hull < 4 else ship.hull_rows
  least_hull: ceil(ship.mass * 0.1)
  mends: face <= parties
  flaw_modifier: -(ship.mass > 90)
  to_hit_craft: light - heavy
  guns_on_craft: face == 6
  cpv: ceil((points + max(1, round((ship.mass - exempt) ** 2 / 100))) * (0.8 if ship.flawed else 1))

require:
  - {rule: bad-mass, severity: note, that: ship.mass <= 300, message: the book suggests a mass of 300 at most. Agree this ship with your opponent.}
  - {rule: bad-flaw, that: ship.hull_rows != 3 or not ship.flawed, message: a flawed ship cannot have a hull of three rows. Remove one of the two.}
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
    about_options:
      advanced: It counts as two fire controls, and gives phasers more ways to fire
    cost: 4 + advanced
    gives: {controls: 1 + advanced}
    text: Each allows one target in each step. An advanced one counts as two.
  adfc:
    options: {advanced: no}
    about_options:
      advanced: It covers any number of nearby friends in place of one
    cost: 8 + 2 * advanced
    text: >-
      Lends any of the ship’s point defence, but not its beams, to one friend within 6, or to any number if advanced. It
      may instead fire it at one unengaged group within 6. It is not a fire control, and does not work in a turn of
      launching or landing.
  sensors:
    about: Better sensors, which let needle beams pick out systems from farther away
    default_size: 1
    always_sized: yes
    mass: 2 * size
    cost: mass * 4
    failure: {modifier: 1, ruined_on: 6}
    text: >-
      Level 1 is enhanced, and 2 superior; two of level 1 count as 2. Level 1 lets needles pick out systems to 24, and
      guns fire astern to 24, hitting only on 6 (a re-roll does 1 on 5, and 2 on 6). Level 2 lets needles do so farther
      off, and guns fire astern to 36, at −1. They fail more easily: add 1 to their threshold die. A natural 6 is beyond
      repair. To scan a ship within 54, roll 1D6, at +2 if superior: 3 shows its mass, 4 its drives and screens, 5 all
      its systems, and 6 its damage.
  ecm:
    about: Jamming that shortens the reach of enemy missiles and craft; level 2 covers an area
    default_size: 1
    mass: size
    cost: mass * 3
    gives: {ecm: 1}
    text: >-
      Each level, up to 3, takes 1 from the reach of missiles and craft, but not of rockets or guns. The level-2 system
      covers friends within 6, but its own ship cannot use fire controls meanwhile. If it is on, either takes 1D6 from a
      scan, by either side; level 2 does that for friends within 12.
  screen:
    options: {advanced: no, area: no}
    about_options:
      advanced: It also weakens torpedoes, missiles and other weapons that ignore standard screens
    mass: >-
      size * max((20 if advanced else 15) if area else 1,
      round(ship.mass * (0.2 if area else 0.05) * (1.5 if advanced else 1)))
    require:
      - rule: not-allowed
        that: not advanced or count("screen", "advanced") == count("screen")
        message: a ship may have standard or advanced screens, but not both. Remove one kind.
      - rule: not-allowed
        that: not area or (size <= 2 and count("screen", "area") + count("screen-2", "area") <= 2)
        message: a ship may have two levels of area screen at most. Remove one.
    cost: round(mass * 3.5) if area else mass * (4 if advanced else 3)
    gives: {screens: 1, advanced: advanced}
    text: >-
      Each generator is a level, up to 2, and is lost on its own. It weakens beam dice, and takes its level from each
      plasma or antimatter die. An advanced one also counts against submunition and fusion dice, and takes its level
      from each damage die of a torpedo, missile or wave gun, and from the class that a K-gun doubles on. An area one
      adds a level to ships within 6, against fire from outside; level 3 scores as 2 and stops re-rolls.
  stealth-field:
    about: A field that shrinks the range bands of all fire at the ship
    aliases: [stealth field generator]
    mass: "max(1, round(ship.mass * 0.05))"
    cost: mass * 6
    symbol: octagon lozenge
    gives: {stealth: 1}
    text: A level of stealth while it works. It adds to a stealth hull, up to level 2.
  holofield:
    about: False images that spoil the aim of distant attackers, used in place of screens
    aliases: [holo field, holo]
    mass: "max(1, round(ship.mass * 0.1))"
    cost: mass * 5
    symbol: octagon rays
    gives: {holofield: 1}
    require: &no-screens {rule: not-allowed, that: not count("screen"), message: a ship cannot have both this and a screen. Remove one of the two.}
    text: >-
      Against fire from beyond 6, beam dice and their re-rolls score 1 on a 5 or 6, plasma dice are at −1, other direct
      fire adds 12 to its range, and needle beams fail. Missiles and fighters lose 1 of reach. It is no help against
      gravitic guns or area weapons, and cannot be used with screens or other fields.
  reflex-field: {mass: "max(1, round(ship.mass * 0.1))"}
  cloaking-device:
    about: Makes the ship very hard to hit, but it cannot fire or use screens while cloaked
    aliases: [cloak device]
    mass: 1
    cost: round(ship.mass / 2)
    require: *no-screens
    symbol: square half
    text: >-
      While it is on, fire at the ship counts double range and is at −2, re-rolls too, and missiles and craft cannot
      attack it. It cannot fire, use screens or pass velocity 24.
  cloaking-field:
    mass: 1
    cost: ship.mass
    parts: 2
    text: >-
      It has two boxes, each checked on its own. With both, write how many turns it will be on, and leave a marker in
      the ship’s place. The ship cannot fire or be fired at. Go on writing its orders, and plot them all from the marker
      when it returns. With one box, the ship stays on the table: while it is on, fire at it counts double range and is
      at −2, re-rolls too, and missiles and craft cannot attack it. It cannot fire, use screens or pass velocity 24.
  tuffley-cloak:
    about: The first editions’ cloak, which takes the ship off the table for a set number of turns
    mass: "max(1, round(ship.mass * 0.1))"
    cost: mass * 10
    symbol: diamond half
    text: >-
      Write how many turns it will be on, and leave a marker in the ship’s place. The ship cannot fire or be fired at.
      Go on writing its orders, and plot them all from the marker when it returns.
  dummy-marker:
    about: A false contact on the table, which moves as a ship does until it is scanned
    aliases: [dummy bogey, dummy]
    cost: 20
    parts: 0
    text: A marker that is given orders as a ship is, and is removed as soon as it is scanned.
  shipyard:
    about: Room on a station in which to build and mend ships
    options: {mass: required}
    mass: mass
    cost: mass * 2
    deck: 5
    symbol: square hook
    require: {rule: not-allowed, that: not ship.thrust, message: only a station may have a shipyard. Remove its thrust.}
    text: Builds and mends ships between battles. It does nothing in one.
  jump-gate:
    about: Makes a station a gate, which sends other ships through a jump
    options: {moves: required}
    about_options: {moves: The most mass that it can send at once}
    mass: ceil(moves / 10)
    cost: mass * 2
    deck: 5
    symbol: octagon ring
    require: {rule: not-allowed, that: not ship.thrust, message: a gate cannot move. Remove its thrust.}
    text: Sends ships, up to its rated mass, through a jump.
  minesweeper:
    text: "In a turn of sweeping the ship cannot attack. Roll for each mine within 3: on 1 it attacks the ship, and on 3+ it is cleared."
  minelayer:
    require: {rule: not-allowed, that: mines != 1, message: a minelayer carries two mines at least. Add one.}
  decoy:
    about: A lure that passes for a cruiser or a capital ship on enemy sensors
    aliases: [weasel, weasel decoy]
    options: {type: [cruiser, capital]}
    about_options:
      type: The size of ship that it passes for
    mass: 4 if type == "capital" else 2
    cost: mass * 4
    symbol: diamond ring
    text: While the ship is hidden, its marker passes for a cruiser or a capital ship, by its type. A scan shows the truth.
  suicide-charge:
    about: A charge with which the ship can blow itself up
    aliases: [suicide, antimatter suicide charge, AMSC]
    mass: 1
    cost: 5
    symbol: diamond burst
    one_shot: yes
    failure: {modifier: -1, mendable: yes, unstable_on: 5}
    fire: {band: 1, dice: 3 - band, to_hit: [1, 1, 1], hit: d6, fooled_by: [], spreads: "4 - max(1, apart)", backfire: 3, control: none, by_default: no, listed: no}
    text: >-
      Write it in orders; it goes off before step 13. It does 3D6 to all within 1, 2D6 within 2 and 1D6 within 3, and
      its own hull takes 3D6. It fails less easily: take 1 from its threshold die. While it is out, it goes off on 5+ as
      each turn ends.
  damage-control:
    name: Hired damage control
    about: One more party to mend knocked-out systems, on top of the crew’s own
    aliases: [DCP, damage control party, damage control parties, extra damage control]
    cost: 5
    deck: 4
    symbol: disc plus
    failure: &people {mendable: no, aimable: no}
    text: One more damage control party. It cannot be mended, or aimed at.
  marines:
    about: A party of soldiers to board enemy ships or fight off boarders
    aliases: [marine party, marine parties, boarding party, boarding parties]
    cost: 5
    deck: 4
    symbol: shield chevrons
    failure: *people
    text: One party, to board an enemy or fight off boarders. It cannot be mended, or aimed at.
  tug:
    mass: ceil(tows / 5)
    cost: mass * (3 if ship.advanced_ftl else 2)

  fighter-bay:
    about: Houses one fighter group, and takes less mass if the ship has a launch tube
    options: {rack: no, crit-rules: no}
    mass: 6 if rack or count("launch-tube") else 9
    cost: mass * (2 if crit_rules and not rack else 3)
    cpv: mass
    uncrewed: rack
    text: >-
      Holds one group. To launch or land, the ship holds course and speed; a new group moves first, at half distance.
      Without launch tubes, each bay can launch a group a turn, and half as many can land. To re-arm, roll 1D6: on 1 the
      group is out for the battle, on 2 to 5 it can launch two turns after landing, and on 6 next turn. Fighters inside
      a lost bay are lost, and the ship holds a group fewer. Scramble: if fighters come to attack a carrier that used no
      thrust, roll 1D6. On 1 a bay and its group are out until mended; on 4 one group launches after the attack; on 5
      one, and on 6 two, launch in time.
  launch-tube:
    about: Launches fighters for the ship’s bays, so that each bay can be smaller
    aliases: [fighter launch tube]
    options: {catapult: no}
    mass: 3
    cost: 9 + catapult
    require:
      rule: not-allowed
      that: not catapult or count("launch-tube", "catapult") == count("launch-tube")
      message: if one launch tube has a catapult, all must. Add it to the others, or take it off.
    cpv: mass
    exempt: yes
    deck: 3
    symbol: house arrow
    text: Each working tube launches or lands one group a turn. With catapults, the ship may use thrust as it launches.
  gunboat-rack:
    about: Carries one squadron of gunboats, but cannot re-arm them
    mass: 18
    role: rack
    deck: 3
    symbol: house bars
    text: Holds one squadron, but cannot re-arm it.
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
    about: Carries the ship’s own boats, such as shuttles and landers
    options: {carries: required, ratio: 1.5}
    mass: ceil(carries * ratio)
    exempt: yes
    role: craft-bay
    deck: 3
    symbol: house wave
    text: Carries boats up to its rated mass. Their use is left to your scenario.
  craft-bay:
    name: Tender bay
    about: Carries smaller ships, which makes this one their tender
    options: {ratio: 1.5}
    mass: ceil(carries * ratio)
    cpv: cost
  magazine:
    options: {holds: [standard, er, two-stage]}
    about_options:
      mass: "Its capacity: a standard salvo takes 2 mass, extended-range 3 and two-stage 4"
    text: >-
      Holds the salvoes of the launchers that it feeds. It is one system for threshold checks, and is lost for good if
      it fails. Two-stage salvoes need one to themselves.
  boarding-torpedo-magazine:
    about: Stores the torpedoes for boarding torpedo launchers
    aliases: [boarding torpedoes, boarding torp magazine]
    options: {torpedoes: required}
    mass: torpedoes
    cost: mass * 3
    rounds: torpedoes
    symbol: square arrowhead
    text: Each shot of a boarding torpedo launcher uses one torpedo, hit or miss.
  turret:
    about: A rotating mount that lets the weapons in it face any one of its arcs
    arcs: 1-6
    mass: ceil(load / (8 - arcs))
    cost: mass * 3
    role: turret
    symbol: octagon target
    text: >-
      Write its facing, one of its arcs, with the orders. Its weapons fire through that arc only, at one target. If it
      is knocked out, it sticks.

  beam:
    sizes: 1-5
    arcs: {1: 6, 2: [2, 3, 6], 3+: 1-6}
    adjacent: size == 2 and arcs == 2
    mass: 1 if size == 1 else 1 + (arcs > 2) + (arcs > 3) if size == 2 else 2 ** (size - 3) * (3 + arcs)
    require: &broadside
      rule: bad-arcs
      that: arcs != 2 or size > 2 or ("F" not in bears and "A" not in bears)
      message: this two-arc mount is a broadside. Give it AP FP, or FS AS.
    defence: &class-one
      against: size == 1 and threat != "bolt"
      plain: yes  # heavy craft give it no further −1
      modifier: light
      kills: face >= 5 if threat in ("fighters", "salvo") else face == 6
      rerolls: threat in ("fighters", "salvo")
  emp-projector: &like-a-beam
    name: EMP projector
    about: A beam that knocks out drives, screens and electronics, and does no hull damage
    aliases: [EMP, EMP beam]
    sizes: 1-4
    arcs: {1: 6, 2: [3, 6], 3+: 1-6}
    mass: 1 if size == 1 else 2 + (arcs > 3) if size == 2 else 2 ** (size - 3) * (3 + arcs)
    cost: mass * 3
    symbol: circle rim
    fire:
      {band: 12, bands: size, dice: size - band, screens: no, advanced_screens: yes, six: reroll, hit: 0, tests: 6 if hits == 1 else 5 if hits == 2 else 4,
      reaches: [fire-control, screen, turret, ecm, stealth-field, holofield, cloaking-device, cloaking-field, drive, ftl]}
    defence: *class-one
    text: >-
      Rolls its class in beam dice out to 12, and one fewer for each further 12. Only advanced screens count. It does
      no damage: each point is a test, which the firer places on a drive, FTL, fire control, screen, turret, ECM,
      stealth field, holofield or cloak, several on one if wished. Total the turn’s points on that ship: a test puts the
      system out on 6 if there is one, 5+ if two and 4+ if more. Add 1 for each hull row lost in steps 11 and 12. It can
      be mended. Class 1 may instead defend as a class-1 beam does.
  transporter:
    <<: *like-a-beam
    name: Transporter beam
    about: Sends the ship’s marines over to board an enemy, or to wreck one of its systems
    aliases: [teleporter]
    symbol: pentagon
    fire: {band: 12, bands: size, dice: size - band, hit: 0, by_default: no, left: Each hit sends a party aboard. Fight the boarding action at the table.}
    defence: {against: 0, kills: 0}
    text: >-
      Rolls its class in beam dice out to 12, and one fewer for each further 12. A 6 does not roll again. Each point
      sends one of your marine or damage control parties aboard. One point a mount may instead send marines to raid a
      named system, not a core one. Roll 1D6: on 1 nobody goes; on 2 or 3 they die; on 4 they fail, and get home on a
      further 4+; on 5 they destroy it and die; on 6 they destroy it and return. It cannot be mended in battle.
  gravitic-gun:
    <<: *like-a-beam
    name: Gravitic gun
    about: A beam that does more damage the faster its target is moving
    aliases: [grav gun, gravitic]
    symbol: diamond
    fire: {band: 12, bands: size, dice: size - band, damage: "min(4, velocity // 6)", fooled_by: [stealth, cloak]}
    defence: {against: 0, kills: 0}
    text: >-
      Rolls its class in beam dice out to 12, and one fewer for each further 12. A 6 does not roll again. Each point
      does 1 damage for every full 6 of the target’s velocity, up to 4.
  graser:
    about: Reaches as far as a beam, but each hit does 1D3 damage and partly pierces armour
    sizes: &four 1-4
    arcs: &heavy-arcs {1-2: [3, 6], 3+: 1-6}
    adjacent: no
    options: {high-intensity: no}
    mass: &heavy-mass >-
      1 + (arcs > 3) if size == 1 else 4 + 2 * (arcs > 3) if size == 2 else (size - 2) * (6 + 2 * arcs)
    cost: mass * 3
    require:
      - {rule: not-allowed, that: not no_rerolls, message: no-rerolls is for the Fleet Books’ graser. Here that weapon is "heavy-graser".}
      - {rule: not-allowed, that: not high_intensity, message: only a heavy graser can be high-intensity. Take that off.}
    symbol: circle brow
    fire: {band: 12, bands: size, dice: size - band, six: reroll, hit: d3, armour: half}
    text: >-
      Rolls its class in beam dice out to 12, and one fewer for each further 12. Each point is a hit of 1D3 (half a D6,
      rounded up), half on armour. It cannot act as point defence.
  heavy-graser:
    about: A big graser that reaches farther, and rolls a full die of damage for every hit
    aliases: [HG, hvy graser, heavy grazer]
    sizes: 1-3
    arcs: {1: [1, 3, 6], 2+: 1-6}
    options: {high-intensity: no}
    about_options:
      high-intensity: Its 6s roll again
    mass: 2 + (arcs > 1) + (arcs > 3) if size == 1 else 3 * (size - 1) * (size + arcs)
    cost: mass * (4 if high_intensity else 3)
    symbol: circle spikes
    fire:
      - {when: high_intensity, band: 18, bands: size, dice: size - band, six: reroll, hit: d6, armour: half}
      - {when: not high_intensity, band: 18, bands: size, dice: size - band, hit: d6, armour: half}
    text: >-
      Rolls its class in beam dice out to 18, and one fewer for each further 18. Each point is a hit of 1D6, half on
      armour. Only a high-intensity one rolls 6s again.
  plasma-cannon:
    about: Reaches as far as a beam, and does more damage the higher each die rolls
    aliases: [plasma gun]
    sizes: *four
    arcs: *heavy-arcs
    mass: *heavy-mass
    cost: mass * 3
    symbol: circle cheeks
    fire: {band: 12, bands: size, dice: size - band, score: face - 2 - screens - holofield, six: reroll}
    text: >-
      Rolls its class in dice out to 12, and one fewer for each further 12. Each does its face less 2, and less the
      level of screens. A 6 rolls again, for its face less 2, past screens and armour.
  phaser:
    about: A versatile gun that hits like a graser, and can also act as point defence
    sizes: *four
    arcs: *heavy-arcs
    mass: *heavy-mass
    cost: mass * 6 if count("fire-control", "advanced") else mass * 3 + 2
    symbol: octagon
    fire:
      - {band: 12, bands: size, dice: size - band, six: reroll, hit: d3, armour: half}
      - {mode: needle, band: 12, bands: size, dice: size - band, scores: [0, 0, 0, 1, 1, 1], knocks_out: 6 * (band <= sensors), needs: advanced, by_default: no, listed: no}
    defence: &one-pds {kills: '[0, 0, 0, 1, 1, 2][face - 1] if threat in ("fighters", "salvo") else face >= 5 if threat == "heavy-missile" else face == 6', rerolls: 'threat in ("fighters", "salvo")'}
    text: >-
      Rolls its class in beam dice out to 12, and one fewer for each further 12. Each point is a hit of 1D3 (half a D6,
      rounded up), half on armour. It may instead roll one PDS die. With an advanced fire control it may fire as a
      needle beam of its class: 4+ does 1, and 6 also knocks out a named system. Or it may tie that control up to act as
      an ADS: two PDS dice within 6, or one within 12.
  needle-beam:
    about: A precision gun for knocking out one chosen system, reaching farther with each class
    sizes: 1-4
    default_size: 1
    arcs: 1-3
    mass: 2 + (arcs > 2) if size == 1 else 2 ** (size - 1) * (1 + arcs)
    cost: mass * 3
    label: "-"
    fire: {band: 12, bands: size, dice: size - band, scores: [0, 0, 0, 1, 1, 1], knocks_out: 6 * (band <= sensors)}
    text: >-
      Name a system, not a core one. Roll its class in dice out to 12, and one fewer for each further 12. 4+ does 1
      damage through screens, armour first. A 6 also knocks the system out for the battle; past 12 that needs level-1
      sensors, and past 24 level 2, or two of level 1.
  gatling-battery: &battery
    about: Six beam dice at close range, or point defence within its arcs
    aliases: [gatling, gatling gun, gatling batteries]
    arcs: [1, 2, 3, 6]
    adjacent: arcs == 2
    mass: 2.5 if arcs == 2 else 2 + (arcs > 1) + (arcs > 3)
    cost: mass * 4
    require: *broadside
    symbol: circle dots
    fire: {band: 12, dice: 6, six: reroll}
    defence: *one-pds
    text: 6 beam dice out to 12. It may instead roll one PDS die, within its arcs.
  particle-array:
    <<: *battery
    about: Two beam dice out to medium range, or point defence within its arcs
    aliases: [twin particle array, TPA, particle]
    symbol: circle bars
    fire: {band: 24, dice: 2, six: reroll}
    text: 2 beam dice out to 24. It may instead roll one PDS die, within its arcs.
  meson-projector:
    about: One beam die out to very long range, or point defence within its arcs
    aliases: [meson, meson gun]
    arcs: [1, 3, 6]
    mass: 2 + (arcs > 1) + (arcs > 3)
    cost: mass * 4
    symbol: circle lozenge
    fire: {band: 48, six: reroll}
    defence: *one-pds
    text: 1 beam die out to 48. It may instead roll one PDS die, within its arcs.
  pulser:
    adjacent: no
    fire:
      - {when: 'setting in ("any", "c")', mode: C, band: 12, dice: 6, six: reroll}
      - {when: 'setting in ("any", "m")', mode: M, band: 12, bands: 2, dice: 2, six: reroll}
      - {when: 'setting in ("any", "l")', mode: L, band: 12, bands: 4, six: reroll}
    text: >-
      Set each to C, M or L before the battle. C rolls 6 beam dice out to 12, M rolls 2 out to 24, and L rolls 1 out to
      48. It may instead roll one PDS die within its arcs, whatever its setting.
  fusion-array:
    about: A gun that ignores standard screens, set before battle to hit hardest near or far
    aliases: [fusion]
    arcs: 1-3
    mass: 2 + arcs
    cost: mass * 3
    symbol: circle spark
    fire:
      - {mode: flare, band: 6, screens: no, advanced_screens: yes, six: reroll, to_hit: [1, 2, 3, 4, 5, 6], then_dice: band + 1}
      - {mode: torpedo, band: 6, screens: no, advanced_screens: yes, six: reroll, to_hit: [6, 5, 4, 3, 2, 1], then_dice: 6 - band, by_default: no}
    text: >-
      Set it to flare or torpedo before the battle; changing costs a turn without firing. Its table gives the roll to
      hit, and then the beam dice of a hit. Only advanced screens count.
  pulse-torpedo:
    options: {range: [standard, short, long, variable], overload: no}
    about_options:
      range: Range bands of 6 as standard, 4 if short or 9 if long. A variable tube is set to any of those in orders
      overload: The tube can be overloaded, for more damage at less range
    adjacent: no
    mass: 2 + (arcs > 1) if range == "short" else 3 + arcs if range == "standard" else 6 + 2 * arcs
    cost: mass * (5 if range == "variable" else 3 + overload)
    require:
      - {rule: not-allowed, that: 'not overload or range in ("standard", "long")', message: only a standard or long tube can be overloaded. Take that off.}
      - rule: not-allowed
        that: not overload or count("pulse-torpedo", "overload") >= count("pulse-torpedo", "range=standard") + count("pulse-torpedo", "range=long")
        message: if one standard or long tube can be overloaded, all must be. Add it to the others, or take it off.
    fire:
      - &torpedo {band: 4 if range == "short" else 9 if range == "long" else 6, to_hit: [2, 3, 4, 5, 6], hit: d6, damage: roll - advanced, armour: half}
      - {<<: *torpedo, when: overload, mode: overload, band: 6 if range == "long" else 4, damage: roll + 2 - advanced, armour: one, burns_out: yes, by_default: no, left: An overload must be in the orders. The tube cannot have fired last turn.}
      - {<<: *torpedo, when: range == "variable", mode: long, band: 9, hit: d3, by_default: no}
      - {<<: *torpedo, when: range == "variable", mode: short, band: 4, damage: roll + 2, armour: one, by_default: no}
    text: >-
      Roll to hit by range. A hit does 1D6 through standard screens, half on armour, with no re-roll. Overload: write it
      in orders, and not after firing last turn. It uses the next shorter range table and does 1D6+2, of which each
      layer of armour takes 1. A 1 to hit and then another 1 wrecks the tube. A variable tube is set in orders: long
      for 1D3, standard for 1D6, or short for 1D6+2 as an overload does, through any screens.
  k-gun:
    options: {range: [standard, short, long], flak: no}
    about_options: {flak: "It has flak ammunition, for use against craft and missiles"}
    adjacent: no
    cost: mass * 4 + 2 * flak
    require:
      - {rule: not-allowed, that: size > 1 or not flak, message: a class-1 K-gun cannot have flak. Take that off.}
      - rule: not-allowed
        that: not flak or count("k-gun", "flak") >= count("k-gun") - count("k-gun-1")
        message: if one K-gun has flak, all above class 1 must. Add it to the others, or take it off.
    mass: >-
      1.5 if size == 1 and range == "short" else
      ceil((2 if size == 1 else 2 + arcs if size == 2 else 3 * size - 4)
      * (0.5 if range == "short" else 2 if range == "long" else 1))
    fire: {band: 4 if range == "short" else 9 if range == "long" else 6, to_hit: [2, 3, 4, 5, 6], hit: class, armour: one}
    defence:
      <<: *one-pds
      against: (size == 1 or flak) and threat != "bolt"
      reach: 6 if size == 1 else 12 if range == "short" else 24 if range == "long" else 18
      dice: size
      plain: yes  # heavy craft give a class-1 gun no further −1
      modifier: light - 1 - (heavy and flak)
    text: >-
      Roll to hit by range; standard screens do not help. A hit does the gun’s class, doubled if a second die is at most
      the class and not a 6. Armour takes only 1 point of each hit. Class 1 may instead roll a PDS die at −1, but not
      astern or at a plasma bolt. Flak: in step 3, with a fire control, place a marker within 18 (short 12, long 24).
      Craft and missiles that pass within 2 of it take the gun’s class in PDS dice, at −1.
  plasma-bolt-launcher:
    sizes: 1-6
    arcs: 1-3
    mass: size * (2 + arcs)
    fire: {band: 30, dice: size, to_hit: [1], hit: d6, damage: roll - screens, threat: bolt, spreads: strength * (apart <= 6), on_craft: damage, fooled_by: [], listed: no, reload: 1, left: The bolt strikes everything within 6. Its launcher cannot fire next turn.}
    text: >-
      Fires every other turn. Before ships move, place a marker in arc within 30, with a strength equal to the class.
      Ships within 6 may fire point defence at it. Then every ship within 6, friends too, takes 1D6 for each strength
      left, armour first. Each level of screens takes 1 from each die. A fighter group loses 1D6 for each die; missiles
      and gunboats there die. Shaped: write it in orders. It rolls to hit as a pulse torpedo does, for 1D3 a class less
      advanced screens, half on armour.
  submunition: {arcs: 3, adjacent: yes}
  mkp: {default_arcs: F}
  spinal-beam: &spinal
    about: A huge beam along the keel that hits everything in a strip ahead, every other turn
    aliases: [spinal mount beam, beam spinal mount]
    arcs: 1
    default_arcs: F
    options: {range: [short, medium, long]}
    about_options:
      range: "The length of the mount: short reaches 24, medium 36 and long 48"
    mass: 32 if range == "long" else 16 if range == "medium" else 8
    cost: mass * 4
    role: spinal
    require:
      - &on-the-keel {rule: bad-arcs, that: '"F" in bears', message: this weapon fires along the keel. Give it the arc F.}
      - &no-turret {rule: not-allowed, that: not turret, message: a spinal mount cannot be in a turret. Take it out.}
    symbol: house needle
    fire: {band: 48 if range == "long" else 36 if range == "medium" else 24, fooled_by: [], by_default: no, reload: 1, left: "It strikes all that is in its strip. Next turn it cannot fire, and the ship cannot thrust or turn.", spreads: strength, on_craft: damage, dice: 12, six: reroll}
    text: >-
      12 beam dice at each thing in its path. It needs a fire control, and fires every other turn along a strip aimed
      within a 30° arc ahead: 24 long and 1 wide if short, 36 and 1.5 if medium, 48 and 2 if long. Stealth and
      holofields do not help. Next turn the ship cannot thrust, turn or charge its FTL.
  spinal-plasma:
    <<: *spinal
    about: A huge plasma gun along the keel that hits everything in a strip ahead, every other turn
    aliases: [spinal mount plasma, plasma spinal mount]
    symbol: house bolt
    fire: {band: 48 if range == "long" else 36 if range == "medium" else 24, fooled_by: [], by_default: no, reload: 1, left: "It strikes all that is in its strip. Next turn it cannot fire, and the ship cannot thrust or turn.", spreads: strength, on_craft: damage, dice: 6, score: face - 2 - screens - holofield, six: reroll}
    text: >-
      6 dice at each thing in its path. Each does its face less 2, and less the level of screens; a 6 rolls again. It
      needs a fire control, and fires every other turn along a strip aimed within a 30° arc ahead: 24 long and 1 wide if
      short, 36 and 1.5 if medium, 48 and 2 if long. Stealth and holofields do not help. Next turn the ship cannot
      thrust, turn or charge its FTL.
  spinal-singularity:
    <<: *spinal
    about: A huge gun along the keel that ignores screens and does most harm to massive ships
    aliases: [point singularity projector, PSP, singularity projector]
    cost: mass * 5
    symbol: house target
    fire: {band: 48 if range == "long" else 36 if range == "medium" else 24, fooled_by: [], by_default: no, reload: 1, left: "It strikes all that is in its strip. Next turn it cannot fire, and the ship cannot thrust or turn.", spreads: strength, on_craft: hits, dice: 2, screens: no, hit: d6, hit_dice: ceil(target_mass / 50), armour: one}
    text: >-
      2 beam dice at each thing in its path, through all screens, with no re-rolls. Each point does 1D6 for every 50
      mass of the target, rounded up,† of which armour takes only 1; or 1 to craft and missiles. It needs a fire
      control, and fires every other turn along a strip aimed within a 30° arc ahead: 24 long and 1 wide if short, 36
      and 1.5 if medium, 48 and 2 if long. Stealth and holofields do not help. Next turn the ship cannot thrust, turn or
      charge its FTL.
  nova-cannon:
    role: spinal
    require:
      - *on-the-keel
      - *no-turret
      - {rule: not-allowed, that: ship.mass > 90, message: 'only a capital ship, of mass over 90, may have this. Remove it, or raise the mass.'}
  wave-gun: {role: spinal, require: [*on-the-keel, *no-turret]}
  pds:
    fire: {band: 6, score: face == 6 and not (screens or armour or field), control: none, by_default: no, listed: no}
    text: >-
      One PDS die a turn, in any arc. It may instead fire at a ship within 6 that has no screen, field or armour left: a
      6 does 1 damage.
  ads:
    name: Area defence system
    about: Point defence with twice the usual reach, or two dice up close, within its arcs
    arcs: [3, 6]
    adjacent: yes
    mass: 2 + (arcs > 3)
    cost: mass * 3
    symbol: circle trefoil
    fire: {band: 6, bands: 2, dice: 2 - band, score: face == 6 and not (screens or armour or field), control: none, by_default: no, listed: no}
    defence: {<<: *one-pds, reach: 12, dice: 2 if distance <= 6 else 1, by_default: yes}
    text: >-
      Two PDS dice within 6, which may be split, or one within 12, in its arcs. Against a ship with no screen, field or armour
      left, a 6 does 1 damage.
  grapeshot:
    about: A one-shot burst of four point defence dice against fighters or missiles
    aliases: [grape shot, grapeshot launcher]
    mass: 1
    cost: 4
    deck: 0
    symbol: square scatter
    one_shot: yes
    defence: {<<: *one-pds, dice: 4}
    text: >-
      One shot of point defence: four PDS dice.
  rocket-pod: &rack
    about: A one-shot pair of short-range rockets, more accurate the closer the target
    aliases: [rocket, rocket pack]
    arcs: 3
    default_arcs: FP F FS
    adjacent: yes
    mass: 1
    cost: 3
    one_shot: yes
    symbol: circle chevrons
    fire: {band: 6, to_hit: [2, 3, 4], dice: 2, hit: d3, damage: roll - advanced, armour: half, threat: salvo, fooled_by: cloak}
    text: >-
      One shot of two rockets. Roll to hit by range in step 3, at −1 against gunboats. Those that hit face point defence
      as salvo missiles do,† and strike in step 10 for 1D3 (half a D6, rounded up) each, half on armour. Only advanced
      screens count.
  antimatter-missile:
    <<: *rack
    about: A one-shot missile whose blast damages everything close to its target
    aliases: [AMT, AM missile, anti-matter missile, antimatter torpedo]
    mass: 2
    cost: 10
    symbol: diamond missile
    fire: {band: 18, dice: 3, to_hit: [1], hit: d6, damage: roll - screens, blast: yes, armour: half, threat: heavy-missile, fooled_by: cloak, locks_on: 6, spreads: "strength - max(0, apart - 1)"}
    failure: {explodes: 1}
    text: >-
      One shot. Place a marker in arc within 18 before ships move; it attacks the nearest enemy within 6. It does 3D6
      within 1 of its target, 2D6 within 2 and 1D6 within 3, less the level of screens from each die, half on armour.
      Each point defence hit (5+) takes away a die and 1 of radius. If it fails a threshold check, it does 1D6 to its
      own hull and to all within 1.
  missile:
    about: A single heavy missile, placed like a salvo, that does 3D6 damage
    arcs: 3
    default_arcs: FP F FS
    adjacent: yes
    options: {er: no, two-stage: no}
    about_options:
      er: "Extended range: the missile reaches farther"
    mass: 2 + er + 2 * two_stage
    cost: mass * 3
    symbol: circle missile
    require:
      - {rule: not-allowed, that: warhead == "normal", message: other warheads are for the Fleet Books’ missile. Remove it.}
      - &one-stage {rule: not-allowed, that: not (er and two_stage), message: only a missile of standard range may have a second stage. Remove one of the two.}
    fire:
      - &heavy-missile {when: not two_stage, band: 36 if er else 24, to_hit: [1], hit: d6, hit_dice: 3, damage: roll - advanced, screens: no, armour: half, threat: heavy-missile, fooled_by: cloak, listed: no, locks_on: 6}
      - {<<: *heavy-missile, when: two_stage, band: 48, nearest: 16, by_default: no, left: &two-stage Its marker flies 16 to 24 a turn for two turns.}
    text: >-
      One shot. With a working fire control, place a marker in arc within 24 (ER 36) before ships move. It attacks the
      nearest enemy within 6, for 3D6 through standard screens, half on armour. A PDS kills it on 5+, and a class-1 beam
      or fighter on a 6.
  salvo-launcher:
    fire:
      - &launched {band: 24, scores: [1, 2, 3, 4, 5, 6], hit: d6, damage: roll - advanced, screens: no, armour: half, threat: salvo, fooled_by: cloak, listed: no, locks_on: 6}
      - {<<: *launched, mode: ER, band: 36, by_default: no}
      - {<<: *launched, mode: two-stage, band: 48, nearest: 16, by_default: no, left: *two-stage}
  salvo-rack:
    default_arcs: FP F FS
    options: {two-stage: no}
    mass: 4 + er + 2 * two_stage
    cost: (12 + 3 * er) * (1 + two_stage)
    require: *one-stage
    fire:
      - &salvo {when: not two_stage, band: 36 if er else 24, scores: [1, 2, 3, 4, 5, 6], hit: d6, damage: roll - advanced, screens: no, armour: half, threat: salvo, fooled_by: cloak, listed: no, locks_on: 6}
      - {<<: *salvo, when: two_stage, band: 48, nearest: 16, by_default: no, left: *two-stage}
    text: >-
      One salvo, lost for good if the rack fails a threshold check. Before ships move, and with a working fire control,
      place a marker in arc within 24 (ER 36). It then attacks the nearest enemy within 6 (3 with vector moves), or is
      wasted. 1D6 missiles lock on, less those shot down. Each does 1D6 through screens, half on armour.
  boarding-torpedo-launcher:
    about: Fires torpedoes from a magazine that put marines aboard the ship they hit
    aliases: [BTL, boarding torp launcher]
    arcs: 3
    default_arcs: FP F FS
    adjacent: yes
    options: {magazine: 0}
    mass: 2
    cost: 6
    role: launcher
    feeds_from: boarding-torpedo-magazine
    symbol: circle hook
    fire: {band: 6, to_hit: [2, 3, 4, 5, 6], armour: none, left: Each boarding torpedo that hits puts two parties of marines aboard.}
    text: >-
      Roll to hit by range, through standard screens. A hit does 1 to the hull, past armour, and two parties of marines
      board. Each shot uses a torpedo.
  scattergun:
    fire: {band: 6, screens: no, six: reroll, control: none, by_default: no, listed: no}
    defence:
      kills: '[0, 0, 0, 1, 1, 2][face - 1] if threat in ("bolt", "gunboats") else ceil(face / 2) if heavy else face + light'
      modifier: -(heavy and threat == "gunboats")
      rerolls: threat == "gunboats"
      plain: yes
      mishap: face == 1
    text: >-
      One shot, with no fire control. It kills 1D6 fighters (half as many heavy ones, rounded up, or one more if
      light), or scores 1D6 hits on a missile or salvo. A
      plasma bolt loses 1 strength on 4 or 5, and 2 on 6. It can cover a friend within 6 without an ADFC, but on a 1 the
      friend takes 1 damage. At gunboats, or at a ship within 6, it rolls one beam die, through screens.

loadout:
  fighters:
    options:
      type: [standard, interceptor, attack, torpedo, fast, long-range, heavy, assault, light, light-interceptor, light-attack, light-missile, missile, multi-role, mkp, graser, plasma]
      cannon: no
      robot: no
      ftl: no
    cost: >-
      (6 if type == "assault" else 24 if type in ("attack", "missile", "light-attack", "light-missile") else 30 if type == "multi-role"
      else 36 if type in ("torpedo", "mkp") else 42 if type in ("graser", "plasma") else 18)
      - 6 * robot + 6 * ftl + 6 * (fast or type == "fast") + 6 * (long_range or type == "long-range")
      + 18 * (heavy or type == "heavy")
    require:
      rule: not-allowed
      that: type not in ("light", "light-interceptor", "light-attack", "light-missile") or not (long_range or heavy or ftl)
      message: light fighters cannot be long-range, heavy or FTL. Remove that option.
    craft: 8 if type in ("light", "light-interceptor", "light-attack", "light-missile") else 6
    endurance: 4 if type in ("light", "light-interceptor", "light-attack", "light-missile") else 9 if long_range or type == "long-range" else 6
    uncrewed: robot
    light: type in ("light", "light-interceptor", "light-attack", "light-missile")
    fire:
      - &guns
        when: not cannon and type not in ("graser", "plasma", "assault", "torpedo", "mkp", "missile", "light-missile")
        band: 6
        dice: craft
        modifier: 1 if type in ("attack", "light-attack") else -2 if type in ("interceptor", "light-interceptor") else 0
        six: reroll
        threat: fighters
        fooled_by: cloak
        control: none
        by_default: no
        endurance: 1
      - {<<: *guns, when: type == "torpedo", six: nothing, scores: [0, 0, 0, 4, 5, 6], lump: yes, armour: half, once: yes, left: &once The group has used that weapon.}
      - {<<: *guns, when: 'cannon and type not in ("graser", "plasma", "assault", "torpedo", "mkp", "missile", "light-missile")', six: nothing, screens: no, advanced_screens: yes}
      - {<<: *guns, when: type == "mkp", six: nothing, scores: [0, 0, 0, 1, 1, 2], hit: 4, armour: one, once: yes, left: *once}
      - {<<: *guns, when: 'type in ("missile", "light-missile")', band: 12, dice: craft > 0, modifier: 0, six: nothing, threat: salvo, screens: no, score: 'face - ((6 if type == "missile" else 8) - strength)', hit: d6, damage: roll - advanced, armour: half, once: yes, left: *once}
      - {<<: *guns, when: 'type in ("torpedo", "mkp", "missile", "light-missile")', mode: guns, modifier: -2}
      - {<<: *guns, when: type == "graser", hit: d3, armour: half, endurance: 2}
      - {<<: *guns, when: type == "plasma", score: face - 2 - screens, endurance: 2}
      - {<<: *guns, when: type == "assault", hit: 0, dice: craft, to_hit: [1], six: nothing, left: The shuttles that get through board the ship. Fight that at the table.}
    defence:
      against: threat == "fighters" or type not in ("attack", "light-attack", "torpedo")
      dice: craft
      modifier: >-
        0 if threat != "fighters" else 1 if type in ("interceptor", "light-interceptor")
        else -2 if type in ("attack", "light-attack", "torpedo", "graser", "plasma", "mkp", "missile", "light-missile", "assault") else 0
      risk: 6 * (threat in ("salvo", "heavy-missile"))
      kills: '[0, 0, 0, 1, 1, 2][face - 1] if threat == "fighters" else face >= 5 if threat == "salvo" else face == 6'
      rerolls: threat in ("fighters", "salvo")
    text: >-
      A group needs no orders. It moves 24, with a secondary move of 12, and attacks one ship within 6 in its front
      180°: a beam die for each survivor of point defence. It has 6 endurance. Each turn of combat and each secondary
      move costs 1 endurance. With none left a group has only its main move, cannot attack, and in a dogfight kills one
      on a 6. Dogfight: groups in contact roll at once, a die a fighter; 4 or 5 kills one, and 6 kills two and rolls
      again. Each group fires once, sharing kills evenly. A group yet to move may break off, but unless it is the faster
      the enemy gets a free round. Escorts move with their ship, and each must be engaged before other attackers can
      strike it. A group that attacked a ship or its escort last turn may pursue, and so move with it. Against a salvo
      each fighter kills one on 5+ (6 rolls again), and each kill costs a fighter on a further 6; a lone missile or a
      point of plasma bolt takes a 6. Fast: moves 36. Long-range: 9 endurance. Heavy: −1 to fire at it. Light: eight to
      a group, 4 endurance, +1 to fire at it. Interceptor: +1 in a dogfight, −2 at ships. Attack: +1 at ships, and
      cannot stop missiles. This and the next six types are at −2 in a dogfight. Torpedo: once, each 4+ does the number
      rolled, through screens, half on armour. Its guns are at −2, and cannot stop missiles. Graser: 1D3 a point, half
      on armour, for 2 endurance. Plasma: each die does its face less 2 and screens, for 2 endurance. MKP: once, 4 or 5
      is a hit and 6 two, each of 4 damage, 1 on armour. Missile: once, from 12; 1D6 lock on, less fighters lost, for
      1D6 each, half on armour; point defence fires at the salvo. MKP and missile types have guns, at −2. Assault: see
      Boarding. Cannon: no re-rolls, and only advanced screens count. Multi-role: standard, interceptor or attack,
      chosen anew on re-arming. Robot: no morale test, and its secondary move comes at the end of step 4. FTL: may start
      within 6 of its carrier, with 1 endurance spent. Optional morale: a group with losses holds off, at no endurance,
      if 1D6 beats its strength.
  salvo:
    options: {two-stage: no}
    mass: 2 + er + 2 * two_stage
    kept_apart: two_stage
    require: *one-stage
  gunboats:
    name: Gunboat squadron
    about: Up to six armed boats, tougher than fighters, that attack one ship together
    aliases: [gunboat sqdn, gunboat group]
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
    moves: 18
    second_move: 9
    craft: >-
      beam + plasma + graser + needle + point_defence + pulse_torpedo + submunition + k_gun
      + missile + rocket + ads + gatling + mkp + scatterpack + plasma_bomber
    require:
      - rule: over-capacity
        that: >-
          1 <= beam + plasma + graser + needle + point_defence + pulse_torpedo + submunition + k_gun
          + missile + rocket + ads + gatling + mkp + scatterpack + plasma_bomber <= 6
        message: a squadron has one to six boats. Write, say, "gunboats beam=4 missile=2".
      - {rule: not-allowed, that: ecm <= 3, message: a squadron has three levels of ECM at most. Lower it.}
    heavy: protection != "none"
    guns: 2 * beam + plasma + graser + needle + pulse_torpedo + k_gun
    fire:
      - &boat {together: yes, band: 12, dice: 2 * beam, six: reroll, threat: gunboats, fooled_by: cloak, control: none, by_default: no, endurance: 1, left: Keep count of its one-shot weapons.}
      - {<<: *boat, dice: plasma, score: face - 2 - screens}
      - {<<: *boat, dice: graser, hit: d3, armour: half}
      - {<<: *boat, dice: needle, six: nothing, scores: [0, 0, 0, 1, 1, 1], knocks_out: 6}
      - {<<: *boat, band: 6, bands: 2, dice: gatling * (6 - 4 * band)}
      - {<<: *boat, band: 6, bands: 2, dice: 2 * submunition * (3 - band), screens: no, advanced_screens: yes}
      - {<<: *boat, band: 6, dice: 2 * scatterpack, screens: no}
      - {<<: *boat, band: 4, dice: pulse_torpedo, six: nothing, to_hit: [2, 3, 4], hit: d6, damage: roll - advanced, armour: half}
      - {<<: *boat, band: 4, dice: k_gun, six: nothing, to_hit: [2, 3, 4], hit: d6, damage: 4 if roll <= 2 - advanced else 2, armour: one}
      - {<<: *boat, dice: 2 * mkp, six: nothing, scores: [0, 0, 0, 1, 1, 2], hit: 4, armour: one}
      - {<<: *boat, dice: missile, threat: salvo, six: nothing, scores: [1, 2, 3, 4, 4, 4], hit: d6, damage: roll - advanced, armour: half}
      - {<<: *boat, band: 6, dice: 4 * rocket, six: nothing, to_hit: [2, 3], hit: d3, damage: roll - advanced, armour: half}
      - {<<: *boat, band: 6, dice: 2 * plasma_bomber, six: nothing, to_hit: [1], hit: d6, damage: roll - screens}
    defence: {<<: *one-pds, dice: 2 * point_defence + 2 * ads + gatling}
    text: >-
      A squadron moves 18, with a secondary move of 9, and has 6 endurance. For 1 it attacks one ship within 12, in step
      10. Each boat has, by type: Beam, 2 beam dice. Plasma, graser or needle, one of class 1. Gatling, 6 beam dice to
      6, 2 to 12, or a PDS. Pulse torpedo or class-2 K-gun, hitting on 2+, 3+, 4+ to 4, 8, 12. Submunition, two packs of
      3 dice to 6 or 2 to 12. MKP or scatterpack, two packs. Missile, one salvo: 1D6 lock on, at most 4,† for 1D6 each,
      half on armour. Rocket, four: 2+ to 6, 3+ to 12, for 1D3. Point defence, two PDS, or ADS, one; both with an ADFC.
      Plasma bomber, two class-1 bolts, dropped where it stands. Both packs or bolts may fire at once.

# Spellings that imply a size or options.
aliases:
  advanced sensors: sensors-2
  advanced fire control: fire-control advanced
  advanced firecon: fire-control advanced
  advanced FC: fire-control advanced
  AFC: fire-control advanced
  advanced ADFC: adfc advanced
  AADFC: adfc advanced
  advanced screen: screen-1 advanced
  area screen: screen-1 area
  advanced area screen: screen-1 advanced area
  cruiser decoy: decoy type=cruiser
  weasel cruiser: decoy type=cruiser
  capital decoy: decoy type=capital
  weasel capital: decoy type=capital
  fighter rack: fighter-bay rack
  SRPT: pulse-torpedo range=short
  short-range pulse torpedo: pulse-torpedo range=short
  LRPT: pulse-torpedo range=long
  long-range pulse torpedo: pulse-torpedo range=long
  ER missile: missile er
  two-stage missile: missile two-stage
  two-stage salvo: salvo two-stage
  assault shuttles: fighters type=assault
  light fighters: fighters type=light
  missile fighters: fighters type=missile
  multi-role fighters: fighters type=multi-role
  MKP fighters: fighters type=mkp
  graser fighters: fighters type=graser
  plasma fighters: fighters type=plasma
  robot fighters: fighters robot

about_options:
  turret: Which of the ship’s turrets a weapon sits in, counted from 1, or 0 for none
  area: It also gives a level of screen to ships within 6
  rack: A bare rack for the group in place of a full bay, which takes less mass
  crit-rules: Price the bay for games that use the optional rule for critical hits on hangars
  catapult: The tube is fitted with a launch catapult
  capacity: How much it holds, as another way to size it than by mass
  ratio: The mass that it takes for each unit that it holds; leave it alone for the usual rate
  torpedoes: How many boarding torpedoes it holds
  no-rerolls: "Only for the Fleet Books’ graser: in Continuum, fit a heavy graser instead"
  high-intensity: The more powerful version of the weapon
  range: Range bands of 6 as standard, 4 for the lighter short gun or 9 for the heavier long one
  two-stage: The missiles have a second stage, and take more mass
  cannon: Their guns are cannon, which ignore standard screens and do not roll 6s again
  robot: The fighters fly without pilots
  ftl: The craft have FTL drives of their own
  beam: How many boats carry a pair of class-1 beams
  plasma: How many boats carry a class-1 plasma cannon
  graser: How many boats carry a class-1 graser
  needle: How many boats carry a class-1 needle beam
  point-defence: How many boats carry point defence, to cover friends against fighters and missiles
  pulse-torpedo: How many boats carry a short-range pulse torpedo
  submunition: How many boats carry two submunition packs
  k-gun: How many boats carry a short-range class-2 K-gun
  missile: How many boats carry a salvo of four missiles
  rocket: How many boats carry four rockets
  ads: How many boats carry an area defence system
  gatling: How many boats carry a gatling, for close attack or point defence
  mkp: How many boats carry two MKP packs
  scatterpack: How many boats carry two scatterpacks
  plasma-bomber: How many boats carry two plasma bolts, which they drop where they stand
  protection: Heavy or screened boats are harder to hit
  ecm: The squadron’s level of ECM jamming

reference:
  Turn: >-
    1 Write orders in secret. 2 Roll 1D6 each for initiative; the highest wins. 3 Launch missiles and craft, loser
    first. 4 Move craft, loser first. 5 Move all ships. 6 Secondary moves. 7 Point craft and markers at their targets. 8
    Craft fight craft and missiles. 9 Point defence. 10 Missiles and craft strike, with threshold checks. 11 Ships fire,
    winner first, but all fire is simultaneous. 12 Boarding. 13 Threshold checks. 14 Roll for damage control. 15 Power
    cores.
  Orders: >-
    A ship faces along its course (1 to 12, as on a clock) and keeps its velocity. Each point of thrust changes velocity
    by 1, or turns one point (30°). 8P2+4: 12 means from velocity 8, turn two points to port and add 4, ending at 12. S
    is starboard, or clockwise. P1 S1 turns once before moving and once at half way, and pays for both. Roll takes a
    point of turning, and swaps port and starboard arcs until it is done again. With no legal order, go straight on.
  Emergency thrust: >-
    Optional. A ship may use half as much thrust again, rounded down, or more than half on turning. Roll a beam die, with
    no re-roll, for each of those and each earlier use. A total of 1 to 3 is a drive hit, and 4+ is two. On 2+ the order
    fails, and is plotted again.
  Firing: >-
    Each working fire control allows one target in each step; with none, a ship cannot fire. Share weapons freely among
    those targets. A weapon fires once a turn, and cannot split its dice. The edge of a range band is in the nearer one.
    With a fire control, guns may fire at a group that is not engaged: a die a weapon, and 6 kills one. The group may
    spend 1 endurance to evade for the turn.
  Arcs: >-
    Six of 60°, clockwise from the bow: F (dead ahead), FS, AS, A, AP, FP. If a target is on the line, roll odds or
    evens. Only point defence, and guns with better sensors, may fire through the aft arc.
    Optional: any weapon may, in a turn with no main-drive thrust; and guns in a target’s aft arc ignore its armour.
  Damage: >-
    Mark armour first, then the hull from left to right, top row first. The last hull box destroys the ship. Half on
    armour means that armour takes half of each hit, rounded up, and the hull the rest.
  Thresholds: >-
    When a hull row is finished, roll a die for each working system. It fails on 6 after row 1, 5+ after row 2 and 4+
    after row 3 (and any later one†). One check covers steps 11 and 12. For several rows, roll for the last, and add 1 for each extra
    row.
  PDS dice: >-
    4 or 5 kills one fighter or missile; 6 kills two and rolls again. Heavy craft give −1, and light ones +1. A heavy
    missile is killed on 5+. Only a 6 kills a gunboat, or takes 1 from a plasma bolt.
  Crew: >-
    Each crew star in an unmarked hull box is a damage control party. Assign them all, up to three to a system, and mend
    it on a roll of their number or less. Try again each turn. A success undoes one failure of a drive. Hull is never
    mended.
  Layers: >-
    Damage fills the outermost layer that has boxes, then works inward. A re-roll lands one layer deeper, its own
    re-roll two, and so on to the hull. Half on armour puts that half on the outer layer, and the rest on the next.
    Where armour takes only 1 point of a hit, each layer with boxes takes 1. At the end of a turn roll for each lost box
    of regenerating armour: 5+ restores it, and 1 loses it for the battle.
  Stealth: >-
    Range bands and missile lock-on against the ship shrink to 5/6 at level 1, and 2/3 at level 2. A level-1 hull is
    lost with row 2; level 2 drops to 1 with row 1, and is lost with row 3. A ship that fires beyond 24 counts as level
    1.
  Two-stage missiles: >-
    Place the marker 16 to 24 away. If no enemy ends within 6, it moves 16 to 24 more next turn, within its own front 60°.
  Fire at boats: >-
    In step 9 each hit from a ship’s gun kills one gunboat, with no damage roll. In step 11 they are shot at as fighters
    are. Losses are picked at random. Fire at heavy or screened boats is at −1.
  Core systems: >-
    Optional; they need 1 more to fail, and can be mended. Bridge: for 1D6 turns, counting this one (on a 6, for good),
    the ship holds course and speed and cannot fire, use point defence or launch. Life support: the ship is a hulk after
    1D6 turns. Power core: the ship blows up on 5+ in step 15. Dump the core to stop that, and drift for good.
    Optionally, its blast does 1D6 for each full 25 mass to all within 3, through standard screens, half on armour.
  Flaws: >-
    A flawed ship rolls for its flaw in each threshold check, and is destroyed if that fails. Above mass 90 it fails
    less easily: take 1 from its die.†
  Boarding: >-
    Parties arrive by transporter, boarding torpedo or assault shuttle. A shuttle that survives point defence lands one
    on 3+ (marines 2+), or loses it; advanced screens stop them. Each step 12, the attacker sets each boarder on the hull
    or on the defending marines, and the defender sets each party and marine on a boarder. First the crew roll a die for
    each boarder that they face: one party kills it on 6, two on 5+, and three on 4+. Then marines and the boarders set
    on them roll at once, and kill on 4+. Each survivor on the hull marks one box. If that is the last, the ship is
    captured, and one more point destroys it. Marines and boarders roll in threshold checks that weapons cause, but
    boarders not in the turn that they arrive.
  Ramming: >-
    Write it in orders. The ship must end within 2 of its target and roll a 6, and its 1D6 plus thrust must beat the
    target’s. Each then does 1D6 times its own remaining hull to the other.
  Jumps: >-
    Out: for a turn the ship has no thrust, offensive fire or ADFC. Next turn it goes half its velocity straight on, and
    is gone. If a ship is within 6, roll 1D6: on 1 it stays; on 2 to 4 it jumps with 1D6 damage; on 5 or 6 it is
    destroyed, and ships within 6 take 2D6. In: write the turn, point, course and velocity beforehand. Without advanced
    FTL it lands 1D6 away, on a D12 bearing. If a ship is within 6, it takes 1D6 (on a 6, six times another die), and
    the others 2D6. Craft and markers there die, and screens and armour do not help.
  Terrain: >-
    Planetoids block fire and scans. In a cloud, a ship over velocity 12 takes a beam die, through standard screens.
    Ships need 4+ to fire into or out of one, and beams, grasers and fighters meet one more level of screen, up to 2. In
    an asteroid field a ship takes 1D6, past screens and armour, for each full 6 of velocity. In a flare, each fire
    control and sensor needs 4+ to survive, at +1 for each level of screen.
  Setting up: >-
    The table is 72 by 48, and course 12 points away from your own edge. Take turns to place a ship. Meeting: within 6
    of opposite short edges, on any course. Converging: within 6 of opposite long edges, up to half way, on course 11,
    12 or 1. Attack: the defender first, anywhere in its half, and the attacker enters at the far edge. A ship that
    leaves the table has retreated.
  Winning: >-
    After 6 to 12 turns, the higher score wins. Score a quarter of the points of each enemy with hull damage; half, if it
    has lost two rows, or all its thrust, fire controls or lasting weapons; and all, if it is destroyed, captured, gone
    or still cloaked. Round down.
