# Full Thrust: Fleet Book 1 as amended by Fleet Book 2. Each faction narrows this list to its own.
kind: rules
game: full-thrust
name: Full Thrust

structure:
  basic:
    name: Basic hull
    cost: ship.mass
  hull:
    name: Hull
    mass: ship.hull
    cost: round(ship.hull * [3, 2, 1.5, 1][ship.hull_rows - 3])
  armour:
    name: Armour
    mass: boxes
    cost: mass * 2 * layer
  drive:
    name: Main drive
    mass: max(1, round(ship.mass * ship.thrust * 0.05))
    cost: mass * (3 if ship.advanced_drive else 2)
  ftl:
    name: FTL drive
    mass: max(1, round(ship.mass * 0.1))
    cost: mass * (3 if ship.advanced_ftl else 2)
  streamlining:
    name: Streamlining
    mass: max(1, round(ship.mass * (0.2 if ship.streamlining == "full" else 0.1)))
    cost: mass * 2

patterns:
  capacity: ship.mass
  hull_rows: ship.hull_rows
  turning: thrust if thrust == 1 else floor(thrust / 2)
  least_hull: max(1, round(ship.mass * 0.1))
  crew: ceil(ship.mass / (50 if ship.civilian else 20))
  crew_box: min(star * ceil(hull / crew), hull - (crew - star))
  # `points` is every line but the basic hull, at its CPV; `exempt` is the mass of holds and bays.
  cpv: points + max(1, round((ship.mass - exempt) ** 2 / 100))
  mends: face >= 7 - parties
  stealth_band: band * (6 - level) / 6
  stealth_left: (rows < 2) if level == 1 else (rows < 1) + (rows < 3) if level else 0

grades: {fragile: 10, weak: 20, average: 30, strong: 40, super: 50}  # per cent of mass
thresholds: [6, 5, 4, 3, 2]  # the roll on which a system fails, after each hull row
core_systems: [bridge, life-support, power-core]
beam_scores:  # damage for each face of the die, by the target's screens
  - [0, 0, 0, 1, 1, 2]
  - [0, 0, 0, 0, 1, 2]
  - [0, 0, 0, 0, 1, 1]
most_screens: 2
heavy_is_screened: yes
fields:
  shroud_screens: 2
  holofield_scores: [0, 0, 0, 0, 1, 1]
  holofield_range: 12
  holofield_from: 6
  holofield_reach: 1
  most_ecm: 3
  cloak_range: 2
  cloak_modifier: -2
  reflex_takes: [2, 1, 0, 0, 0, 0]
  reflex_returns: [0, 0, 0, 0, 1, 2]
scoring: {damaged: 25, crippled: 50, crippled_rows: 2}  # the ladder of the Continuum book
sluggish_thrust: 1
movement: {table: [72, 48], turns: 12, unit: MU}
on_table: {near: 6, marker_reach: 36, power_for_thrust: 33}  # the last is Hullbox’s own
repairs: {most_parties: 3, regrows: 4, regenerates: 5, scars: 1}

proving_hulls:  # Hullbox's own
  unprotected: {armour: [], systems: [2x fire-control]}
  screened: {armour: [], systems: [2x fire-control, screen-1]}
  armoured-with-point-defence: {armour: 8, systems: [2x fire-control, 3x pds]}

systems:
  beam:
    about: "The standard gun: more dice up close, and a longer reach with each class"
    aliases: [B, C, beam battery, beam batteries, battery, batteries, batt, beam weapon]
    sizes: 1+
    arcs: {1: 6, 2: [3, 6], 3+: 1-6}
    adjacent: '"error" if size < 3 else "warning"'
    mass: 1 if size == 1 else 2 + (arcs > 3) if size == 2 else 2 ** (size - 3) * (3 + arcs)
    cost: mass * 3
    symbol: circle
    fire: {band: 12, bands: size, dice: size - band, six: reroll}
    text: >-
      Rolls its class in beam dice out to 12, and one fewer for each further 12. Class 1 may instead defend its ship,
      but not from bolts: 5+ kills a fighter or salvo missile (6 rolls again), and 6 a lone missile.
    defence:
      against: size == 1 and threat != "bolt"
      kills: face >= 5 if threat in ("fighters", "salvo") else face == 6
      rerolls: threat in ("fighters", "salvo")
  graser:
    about: A heavy beam that reaches farther, and rolls a die of damage for every hit
    aliases: [G, grazer, graser beam]
    sizes: 1-3
    arcs: {1: [1, 3, 6], 2+: 1-6}
    adjacent: '"error" if size == 1 else "warning"'
    options: {no-rerolls: no}
    mass: 2 + (arcs > 1) + (arcs > 3) if size == 1 else 3 * (size - 1) * (size + arcs)
    cost: mass * (3 if no_rerolls else 4)
    symbol: circle spikes
    fire:
      - {when: not no_rerolls, band: 18, bands: size, dice: size - band, six: reroll, hit: d6, armour: half}
      - {when: no_rerolls, band: 18, bands: size, dice: size - band, hit: d6, armour: half}
    text: >-
      Rolls its class in beam dice out to 18, and one fewer for each further 18. Each point scored is a hit of 1D6, half
      on armour. The no-rerolls kind does not roll 6s again. It cannot act as point defence.
  pulse-torpedo:
    about: A gun that rolls to hit, then does a die of damage that screens cannot stop
    aliases: [PT, PTL, pulse torp, p-torp, ptorp, torpedo, torp, pulse torpedoes, pulse torpedo launcher, pulse torpedo tube]
    arcs: 1-3
    adjacent: yes
    mass: 3 + arcs
    cost: mass * 3
    symbol: circle torpedo
    fire: {band: 6, to_hit: [2, 3, 4, 5, 6], hit: d6, armour: half, control: own}
    text: >-
      A hit does 1D6 through screens, half on armour, with no re-roll. Each target takes a fire control away from beams.
  needle-beam:
    about: A short-range precision gun for knocking out one chosen system on the target
    aliases: [needle, needler, needle weapon]
    arcs: 1
    mass: 2
    cost: 6
    symbol: circle needle
    text: >-
      Name a system, not a core one, on a ship within 12. 5+ does 1 hull damage, and 6 also knocks the system out for
      the battle. Screens and armour do not help. Each system aimed at needs a fire control of its own.†
    fire: {band: 12, scores: [0, 0, 0, 0, 1, 1], armour: none, knocks_out: 6, control: own}  # its own fire control is not confirmed
  submunition:
    name: Submunition pack
    about: A one-shot burst of close-range fire that ignores screens
    aliases: [SMP, sub pack, subpack, submunitions pack, sub-munition, sub-munition pack]
    arcs: 1
    mass: 1
    cost: 3
    one_shot: yes
    symbol: circle wedge
    text: >-
      One shot, at one target: 3 beam dice out to 6, 2 out to 12 or 1 out to 18. They ignore standard screens.
    fire: {band: 6, bands: 3, dice: 3 - band, screens: no, advanced_screens: yes, six: reroll}
  salvo-launcher:
    about: Fires a salvo of missiles each turn, for as long as its magazine lasts
    aliases: [SML, salvo missile launcher, SM launcher]
    arcs: 3
    adjacent: yes
    options: {magazine: 0}
    mass: 3
    cost: 9
    role: launcher
    feeds_from: magazine
    symbol: circle arrowhead
    text: >-
      One salvo a turn from its magazine. Before ships move, with a working fire control, place a marker in arc within
      24 (ER 36). It attacks the nearest enemy within 6 (3 with vector moves), or is wasted. 1D6 missiles lock on, less
      those shot down. Each does 1D6 through screens, half on armour.
    fire:
      - {band: 24, scores: [1, 2, 3, 4, 5, 6], hit: d6, damage: roll - advanced, screens: no, armour: half, threat: salvo, fooled_by: cloak, listed: no, locks_on: 6}
      - {mode: ER, band: 36, by_default: no, scores: [1, 2, 3, 4, 5, 6], hit: d6, damage: roll - advanced, screens: no, armour: half, threat: salvo, fooled_by: cloak, listed: no, locks_on: 6}
  salvo-rack:
    about: A single salvo of missiles, ready to fire without a magazine
    aliases: [SMR, salvo missile rack, SM rack]
    arcs: 3
    adjacent: yes
    options: {er: no}
    mass: 4 + er
    cost: mass * 3
    one_shot: yes
    symbol: circle hollow-arrowhead
    text: >-
      One salvo, lost for good if the rack fails a threshold check. Before ships move, and with a working fire control,
      place a marker in arc within 24 (ER 36). It then attacks the nearest enemy within 6 (3 with vector moves), or is
      wasted. 1D6 missiles lock on, less those shot down. Each does 1D6 through screens, half on armour.
    fire: {band: 36 if er else 24, scores: [1, 2, 3, 4, 5, 6], hit: d6, damage: roll - advanced, screens: no, armour: half, threat: salvo, fooled_by: cloak, listed: no, locks_on: 6}
  magazine:
    about: Stores the salvoes for one or more salvo launchers
    aliases: [mag, SM magazine, SML magazine, salvo magazine, salvo missile magazine, missile magazine]
    options: {mass: required, holds: [standard, er]}
    about_options:
      mass: "Its capacity: a standard salvo takes 2 mass, and an extended-range one 3"
    mass: mass
    cost: mass * 3
    role: magazine
    text: >-
      Holds the salvoes of the launchers that it feeds. It is one system for threshold checks, and is lost for good if
      it fails.
  missile:
    about: A single long-range missile that flies for up to three turns to find its target
    aliases: [MT missile, MTM, More Thrust missile, heavy missile, capital missile]
    mass: 2
    cost: 6
    one_shot: yes
    deck: 0
    symbol: square missile
    options: {warhead: [normal, emp, needle]}
    fire:
      - &missile {when: warhead == "normal", band: 60, to_hit: [1], hit: d6, hit_dice: 2, screens: no, threat: missile, fooled_by: cloak, listed: no, left: The missile must first fly to within 6 of its target.}
      - {<<: *missile, when: warhead == "needle", to_hit: [], scores: [1, 1, 1, 1, 1, 1], hit_dice: 1, knocks_out: 4}
      - {<<: *missile, when: warhead == "emp", to_hit: [], scores: [0, 0, 0, 0, 0, 0], screens: yes, surge: 0 if face - screens < 3 else 5 if face - screens < 5 else 4}
    text: >-
      One shot; launch any number straight ahead before ships move, with a working fire control. It flies up to 18 a
      turn for three turns, and may turn two points at mid-move. It may strike a ship that ends within 6, outside the
      missile’s rear arc. A normal warhead does 2D6 through screens, armour first.† EMP rolls 1D6 less the screen level:
      on 3 or 4 each system fails on 5+, and on 5 or 6 on 4+. Needle does 1D6, and knocks out a named system on 4+.
  nova-cannon:
    about: A huge fixed gun whose blast rolls ahead for three turns, hitting all in its path
    aliases: [nova, nova gun, spinal nova, spinal mount nova cannon]
    arcs: 1
    default_arcs: F
    mass: 20
    cost: 60
    symbol: circle burst
    require: &fixed-forward {rule: bad-arcs, that: '"F" in bears', message: 'this weapon fires along the keel. Give it the arc F.'}
    fire: {band: 24, nearest: 6, to_hit: [1, 1, 1], dice: 6 - 2 * band, hit: d6, armour: none, fooled_by: [], control: none, by_default: no, alone: yes, spreads: strength, left: It strikes all that its template touches. The ship has no thrust or screens this turn.}
    text: >-
      Write it in orders: that turn the ship has no thrust, screens or other fire. A template 2 across sweeps the bow
      line from 6 to 24, for 6D6. Next turn it is 4 across and goes on to 48, for 4D6; then 6 across to 72, for 2D6. All
      that it touches takes the sum, past screens and armour.
  wave-gun:
    about: A fixed gun that charges up, then hits everything along a widening path ahead
    aliases: [wavegun, spinal wave]
    arcs: 1
    default_arcs: F
    mass: 12
    cost: 36
    symbol: circle waves
    require: *fixed-forward
    fire: {band: 12, to_hit: [1, 1, 1], dice: 4 - band, hit: d6, damage: roll - advanced, armour: none, fooled_by: [], control: none, by_default: no, alone: yes, spreads: strength, left: "It needs a charge of 6, and strikes all that its template touches."}
    text: >-
      It gains 1D6 charge in each turn ordered, may fire from 6, and is then empty. A template sweeps the bow line: 2
      across out to 12 for 4D6, 3 across to 24 for 3D6, and 4 across to 36 for 2D6. All that it touches takes the sum,
      past standard screens and armour. The ship may manoeuvre, but has no other fire and no screens ahead. If the gun
      is knocked out, the ship takes its charge as damage.
  minelayer:
    about: Drops mines that fire on ships which pass close by
    aliases: [mine layer]
    options: {mines: 0}
    mass: 2 + mines
    cost: 6 + 2 * mines
    rounds: mines
    deck: 3
    symbol: square mine
    text: >-
      Drops one mine a turn, anywhere on the ship’s path. From the next turn it fires 4 beam dice at an enemy that comes
      within 3 at any point of its move, and is then removed.
    fire: {band: 3, dice: 4, six: reroll, control: none, by_default: no, listed: no}
  minesweeper: {about: Gear for clearing enemy mines, aliases: [mine sweeper], mass: 5, cost: 15, symbol: diamond mine, text: "In a turn of sweeping the ship cannot attack. Roll for each mine within 3: on 1 it attacks the ship, and on 3+ it is cleared.†"}
  ortillery:
    about: Artillery for bombarding a planet from orbit, of no use against ships
    aliases: [orbital artillery, ortillery system]
    mass: 3
    cost: 9
    deck: 0
    symbol: square down
    text: Bombards planets, as your scenario says. It cannot fire at ships.

  fire-control:
    about: "Aims the ship’s weapons: it needs one for each target that it fires on in a turn"
    aliases: [FC, FCS, firecon, fire con, firecontrol, fire control system]
    role: fire-control
    mass: 1
    cost: 4
    deck: 2
    symbol: square dot
    text: Each lets the ship fire on one target a turn. One that launched missiles is free again for the guns.
    gives: {controls: 1}
  pds:
    name: Point defence
    about: A small gun that shoots down fighters and missiles attacking the ship
    aliases: [point defence system, PD, PDAF]
    mass: 1
    cost: 3
    deck: 0
    symbol: disc quarters
    text: >-
      One PDS die a turn, in any arc. It may instead fire at a ship within 6 that has no screen or armour left: a 6 does
      1 damage.
    fire: &at-ships {band: 6, score: face == 6 and not (screens or armour), control: none, by_default: no, listed: no}
    defence: &pds
      kills: >-
        [0, 0, 0, not screened, 1, 2][face - 1] if threat in ("fighters", "salvo")
        else face >= 5 if threat == "heavy-missile" else face == 6
      rerolls: threat in ("fighters", "salvo")
      by_default: yes
  adfc:
    name: Area-defence fire control
    about: Lets the ship’s point defence protect a friend nearby
    aliases: [area defence firecon, area defence fire control system]
    mass: 2
    cost: 8
    deck: 2
    symbol: square corners
    covers: 6
    text: >-
      Lends any point defence but beams to one friend within 6, against its attackers. It is not a fire control.
  screen:
    about: An energy shield that cuts the damage from beams, and more so at level 2
    aliases: [screen generator, shield]
    sizes: 1+
    mass: >-
      max(3, round(ship.mass * 0.05)) if size == 1 else max(6, round(ship.mass * 0.1)) if size == 2
      else max(6, round(ship.mass * 0.1)) + (size - 2) * max(1, round(ship.mass * 0.05))
    cost: mass * 3
    parts: size
    role: screen
    symbol: circle screen
    label: "-"
    text: >-
      Each generator is a level, up to 2, and is lost on its own. It weakens beam dice, and stops a plasma bolt’s 6s
      (level 2, 5s too).
    gives: {screens: 1}
  reflex-field:
    about: Can turn beam fire back on the attacker, but the ship cannot fire while it is on
    aliases: [reflex, reflex shield]
    mass: max(10, round(ship.mass * 0.1))
    cost: mass * 6
    symbol: octagon chevrons
    text: >-
      Write it in orders; while it is on the ship cannot fire. After beam damage is rolled, roll 1D6. On 1 the ship
      takes it all; on 2, half; on 3 or 4, none; on 5, none, and half goes back to the firer; on 6 all goes back. Halves
      round up.
  cloaking-field:
    about: A field that hides the ship from the enemy
    aliases: [cloak, cloak field]
    mass: max(2, round(ship.mass * 0.1))
    cost: mass * 10
    symbol: octagon half
    text: >-
      Write how many turns it will be on, and leave a marker in the ship’s place. The ship cannot fire or be fired at.
      Go on writing its orders, and plot them all from the marker when it returns.†
  sensors:
    about: "Better sensors than the basic set: level 1 is enhanced, and level 2 superior"
    aliases: [sensor suite]
    sizes: [1, 2]
    mass: size
    cost: size * 15
    deck: 2
    symbol: square dish
    label: "-"
    text: >-
      Level 1 is enhanced, and 2 superior. To scan a hidden ship roll 1D6, at +2 if superior: 3 shows its mass, 4 its
      drives and screens, 5 all its systems, and 6 its damage.†
    gives: {sensors: size}
  ecm:
    name: ECM
    about: "Jams enemy sensors: level 1 covers the ship, and level 2 an area around it"
    aliases: [electronic countermeasures, ECM system, jammer]
    sizes: [1, 2]
    mass: size + 1
    cost: mass * 10
    deck: 2
    symbol: square bolt
    label: "-"
    text: Level 1 covers the ship, and 2 all within 12. It takes 1D6 from the roll of a scan.†
  tug:
    name: Tug drive
    about: Enlarges the FTL drive so that the ship can take other ships through a jump
    aliases: [FTL tug, tug FTL, tug FTL drive]
    options: {tows: required}
    mass: max(1, round(tows * 0.2))
    cost: mass * 2
    deck: 5
    symbol: square hook
    require: {rule: no-ftl, that: ship.ftl, message: 'a tug tows with its own FTL drive. Set "ftl: yes".'}
    text: Takes other ships, up to its rated mass, through an FTL jump.

  fighter-bay:
    about: Carries and launches one group of six fighters
    aliases: [hangar, hangar bay, fighter hangar, hanger, hanger bay]
    mass: 9
    cost: 27
    cpv: 9
    exempt: yes
    role: bay
    deck: 3
    symbol: triangle
    text: >-
      Holds one group of six, and is lost with any inside. To launch or land, the ship holds course and speed; a new
      group moves first, at half distance. Each bay can launch a group a turn, and half as many can land.† Re-arming
      takes two turns on a roll of 2 to 5, and one on a 6; on a 1 the group is out for the battle.
  craft-bay:
    about: Carries shuttles, landers or whole small ships
    aliases: [tender bay, small craft bay, shuttle bay]
    options: {carries: required}
    mass: round(carries * 1.5)
    cost: mass * 3
    cpv: 0
    exempt: yes
    role: craft-bay
    deck: 3
    symbol: house down
    text: Carries craft or ships up to its rated mass. Their use is left to your scenario.
  cargo: &hold
    about: Hold space for freight and supplies
    aliases: [hold, cargo hold, cargo bay, cargo space]
    options: {mass: required}
    mass: mass
    exempt: yes
    parts: max(1, min(4, floor(mass)))
    role: hold
    deck: 5
    label: H
    text: Each box is a system for threshold checks.
  passengers:
    <<: *hold
    about: Cabin space for passengers
    aliases: [passenger space, passenger berthing, passenger berth, passenger quarters]
    label: P
  troops:
    <<: *hold
    about: Barracks space for carrying ground troops
    aliases: [troop space, troop berthing, troop berth, troop quarters, barracks]
    label: T
  labs:
    <<: *hold
    name: Laboratories
    about: Space for science and survey work
    aliases: [laboratory, lab space, science lab]
    label: S

  k-gun:
    name: K-gun
    about: A kinetic gun that ignores screens, pierces armour and hits harder with each class
    aliases: [K, kgun, kinetic gun, railgun, rail gun]
    sizes: 1+
    arcs: {1: 6, 2: [1, 2], 3+: 1}
    adjacent: yes
    mass: 2 if size == 1 else 2 + arcs if size == 2 else 3 * size - 4
    cost: mass * 4
    symbol: hexagon
    fire: {band: 6, to_hit: [2, 3, 4, 5, 6], hit: class, armour: one}
    text: >-
      Roll to hit by range; screens do not help. A hit does the gun’s class, doubled if a second die is at most the
      class and not a 6. Armour takes only 1 point of each hit. Class 1 may instead act as point defence: 5+ kills one
      fighter or salvo missile, with no re-roll.
    defence: {against: 'size == 1 and threat in ("fighters", "salvo")', kills: face >= 5}
  mkp:
    name: MKP pack
    about: A one-shot pack of kinetic penetrators that punch through armour at close range
    aliases: [multiple kinetic penetrator, multiple kinetic penetrator pack]
    arcs: 1
    mass: 1
    cost: 4
    one_shot: yes
    symbol: hexagon arrow
    fire: {band: 12, scores: [0, 0, 0, 1, 1, 2], hit: 4, armour: one}
    text: >-
      One shot, out to 12, through screens. 4 or 5 is one hit and 6 is two. Each does 4 damage, of which armour takes
      only 1.
  scattergun:
    about: A one-shot defence that can wipe out a fighter group or salvo, and can cover a friend
    aliases: [scatter gun, scatterpack, scatter pack]
    mass: 1
    cost: 5
    one_shot: yes
    deck: 0
    symbol: hexagon trefoil
    fire: {band: 6, scores: [0, 0, 0, 1, 1, 2], control: none, by_default: no, listed: no}
    defence:
      against: threat in ("fighters", "salvo", "bolt")
      kills: '[0, 0, 0, 1, 1, 2][face - 1] if threat == "bolt" else ceil(face / 2) if heavy else face'
      plain: yes
      mishap: face == 1
    text: >-
      One shot, with no fire control. It kills 1D6 fighters (half as many heavy ones, rounded up) or salvo missiles. A
      plasma bolt loses 1 strength on 4 or 5, and 2 on 6. It can cover a friend within 6 without an ADFC, but on a 1 the
      friend takes 1 damage. At a ship within 6, 4 or 5 does 1 and 6 does 2, through screens. It never re-rolls.

  pulser:
    about: A gun set for long, medium or close range before battle, which doubles as point defence
    aliases: [pulsar, pulser battery]
    arcs: [1, 3, 6]
    adjacent: yes
    mass: 2 + (arcs > 1) + (arcs > 3)
    options: {setting: [any, l, m, c]}
    cost: mass * 5
    symbol: star
    fire:
      - {when: 'setting in ("any", "c")', mode: C, band: 12, dice: 6, six: reroll}
      - {when: 'setting in ("any", "m")', mode: M, band: 12, bands: 2, dice: 2, six: reroll}
      - {when: 'setting in ("any", "l")', mode: L, band: 12, bands: 3, six: reroll}
    text: >-
      Set each to C, M or L before the battle. C rolls 6 beam dice out to 12, M rolls 2 out to 24, and L rolls 1 out to
      36.† It may instead roll one PDS die within its arcs, whatever its setting.
    defence: {<<: *pds, by_default: no}
  plasma-bolt-launcher:
    about: Every other turn, throws a bolt that damages everything near where it bursts
    aliases: [PBL, plasma bolt]
    sizes: 1+
    arcs: 3
    adjacent: yes
    mass: 5 * size
    cost: mass * 3
    symbol: cog
    fire: {band: 30, dice: size, to_hit: [1], hit: d6, damage: "roll * (roll <= 6 - min(screens, 2))", threat: bolt, spreads: strength * (apart <= 6), fooled_by: [], listed: no, reload: 1, left: The bolt strikes everything within 6. Its launcher cannot fire next turn.}
    text: >-
      Fires every other turn. Before ships move, place a marker in arc within 30, with a strength equal to the class.
      Ships within 6 may fire point defence at it. Then every ship within 6, friends too, takes 1D6 for each strength
      left, armour first. Fighters and missiles there are destroyed. A screen cancels 6s, and level 2 cancels 5s too.
  vapour-shroud:
    about: A cloud that acts as a level-2 screen, but stops the ship from firing while it is out
    aliases: [shroud, vapour shroud gland]
    mass: max(1, round(ship.mass * 0.05))
    cost: mass * 3
    symbol: circle scatter
    text: >-
      Write it in orders, for the whole turn. It is a level-2 screen against beam dice and plasma bolts, but no help
      against K-guns, torpedoes or salvoes. The ship moves as usual, but cannot fire, even in defence.

  power-generators:
    about: Supply the power that a living ship spends to move, attack, defend and heal
    aliases: [generator, power gen]
    options: {mass: required}
    about_options:
      mass: "The mass of all the generators together: each mass gives a point of power a turn"
    mass: mass
    cost: mass * 2
    parts: 0
    role: generator
    text: >-
      Their total is the power for each turn, shared in orders among Move, Attack, Defence and Repair. Each is lost when
      damage finishes its row of biomass.
  stinger:
    about: "A living beam gun: more power buys more dice, and distant targets take more of it"
    aliases: [stinger node]
    arcs: 3
    adjacent: yes
    mass: 2
    cost: 6
    symbol: cog ring
    text: >-
      Buy any number of beam dice with Attack power, all at one target. A die costs 1 out to 12, 2 out to 24 and 4 out
      to 36; then 8, 16 and 32, out to 72.†
    fire: {band: 12, bands: 6, power: 2 ** band, six: reroll}
  pod-launcher:
    about: Spends power and biomass to fire lance, leech or interceptor pods
    aliases: [pod launcher node]
    arcs: 1
    mass: 3
    cost: 9
    symbol: cog arrow
    fire:
      - {mode: lance, band: 6, to_hit: [3, 4, 5, 6], hit: d6, armour: one, power: 3, biomass: 1, by_default: no}
      - {mode: leech, band: 6, to_hit: [3, 4, 5, 6], hit: 2, power: 3, biomass: 1, by_default: no, left: A leech that hits does 2 more each turn until damage control kills it.}
    defence: {against: 'threat in ("fighters", "salvo", "bolt")', reach: 12, kills: '[0, 0, 0, 1, 1, 2][face - 1] if threat == "bolt" else ceil(face / 2) if heavy else face', plain: yes, biomass: 1}
    text: >-
      One pod a turn, chosen on firing, for 3 Attack power and 1 biomass. Lance: roll to hit by range, for 1D6, of which
      armour takes only 1. Leech: hits as a lance does,† for 2 damage, and 2 more each turn until a damage control roll
      (or 1 to 3 Repair power) kills it. Both ignore screens.† Interceptor: out to 12 in any arc, it kills 1D6 fighters
      (half as many heavy ones, rounded up) or salvo missiles; a plasma bolt loses 1 strength on 4 or 5, and 2 on 6.
  spicule:
    about: Living point defence, which spends power to kill fighters and missiles
    aliases: [spicule node]
    mass: 1
    cost: 3
    deck: 0
    symbol: cog spark
    defence: *pds
    text: One PDS die a turn, in any arc, for 1 Attack power. It defends only its own ship.
  cortex:
    about: "Living fire control: the ship needs one for each target that it fires on in a turn"
    aliases: [cortex node]
    role: fire-control
    mass: 1
    cost: 4
    deck: 2
    symbol: cog dot
    text: >-
      A fire control: each lets the ship fire on one target a turn.
    gives: {controls: 1}
  screen-node:
    about: A living screen generator, which draws power to cut the damage from beams
    mass: max(3, round(ship.mass * 0.05))
    cost: mass * 3
    role: screen
    draws: mass
    symbol: cog screen
    text: >-
      One level of screen, up to 2, in a turn when it gets Defence power equal to its mass. It cancels a plasma bolt’s
      6s, and at level 2 its 5s too.
    gives: {screens: 1}
  drone-womb:
    about: Turns some of the ship’s biomass into a group of drones that act as fighters
    aliases: [womb]
    mass: 3
    cost: 9
    deck: 3
    symbol: cog dots
    text: >-
      Six drones cost 6 biomass and 6 Repair power, and take a turn to grow and one to launch. Survivors that return
      become biomass again. They are fighters with 6 endurance and no morale test. A group moves 24, with a secondary
      move of 12, and attacks one ship ahead within 6: a beam die for each survivor of point defence. Each turn of
      combat and each secondary move costs 1 endurance. With none left a group has only its main move, cannot attack,
      and in a dogfight kills one on a 6. Dogfight: groups in contact roll at once, a die a fighter; 4 or 5 kills one,
      and 6 kills two and rolls again. Each group fires once, sharing kills evenly. A group yet to move may break off,
      but unless it is the faster the enemy gets a free round. Escorts move with their ship, and each must be engaged
      before other attackers can strike it. Against a salvo each fighter kills one on 5+ (6 rolls again), and each kill
      costs a fighter on a further 6; a lone missile or a point of plasma bolt takes a 6.†

loadout:
  fighters:
    about: A group of six small craft that fly from a bay to attack ships or other fighters
    aliases: [fighter group, fighter squadron, fighter sqdn, fighter wing, ftr]
    options:
      type: [standard, interceptor, attack, torpedo, fast, long-range, heavy]
      fast: no
      long-range: no
      heavy: no
    cost: >-
      18 + 6 * (type == "attack") + 18 * (type == "torpedo") + 6 * (fast or type == "fast")
      + 6 * (long_range or type == "long-range") + 12 * (heavy or type == "heavy")
    cpv: cost + 30 + 12 * (long_range or type == "long-range")
    role: bay
    craft: 6
    moves: 36 if fast or type == "fast" else 24
    second_move: 12
    endurance: 9 if long_range or type == "long-range" else 6
    heavy: heavy or type == "heavy"
    fire:
      - &guns {when: 'type not in ("interceptor", "torpedo")', band: 6, dice: craft, modifier: type == "attack", six: reroll, threat: fighters, fooled_by: cloak, control: none, by_default: no, endurance: 1}
      - {<<: *guns, when: type == "torpedo", modifier: 0, six: nothing, scores: [0, 0, 0, 4, 5, 6], lump: yes, armour: half, once: yes, left: The group has used its torpedoes.}
    defence:
      against: threat == "fighters" or type not in ("attack", "torpedo")
      dice: craft
      modifier: type == "interceptor" and threat == "fighters"
      risk: 6 * (threat == "salvo")  # from Continuum's text, as are the rolls at missiles
      kills: >-
        face == 6 if type in ("attack", "torpedo") or threat not in ("fighters", "salvo")
        else face >= 5 if threat == "salvo" else [0, 0, 0, not screened, 1, 2][face - 1]
      rerolls: threat in ("fighters", "salvo") and type not in ("attack", "torpedo")
    text: >-
      A group needs no orders. It moves 24, with a secondary move of 12, and attacks one ship ahead within 6: a beam die
      for each survivor of point defence. It has 6 endurance. Each turn of combat and each secondary move costs 1
      endurance. With none left a group has only its main move, cannot attack, and in a dogfight kills one on a 6.
      Dogfight: groups in contact roll at once, a die a fighter; 4 or 5 kills one, and 6 two and rolls again. Each fires
      once, sharing kills evenly. One yet to move may break off, under a free round unless it is the faster. Escorts
      move with their ship, and must all be engaged before it is struck. At a salvo, 5+ kills one (6 rolls again), and
      each kill costs a fighter on a further 6; a lone missile or a point of bolt takes a 6.† Fast: moves 36.†
      Long-range: 9 endurance. Heavy: a 4 misses it. Interceptor: +1 in a dogfight, and cannot attack ships. Attack: +1
      at ships. Torpedo: attacks a ship once; each 4+ does its face, through screens, half on armour. Those two kill
      only fighters, and one on a 6. Optional morale: a group with losses holds off, at no endurance, if 1D6 beats its
      strength, and goes home after three failures running. Optional pilots, 1D6 a group: 6 is an ace (one more die, −1
      on morale rolls) and 1 a turkey (−1 in dogfights, +1 on morale rolls, home after two failures).
  salvo:
    about: One load of missiles for a salvo launcher, kept in a magazine
    aliases: [salvoes, salvo missile, missile salvo, SM load]
    options: {er: no}
    mass: 2 + er
    role: magazine
  small-craft:
    about: A shuttle or lander, carried in a craft bay
    aliases: [shuttle, lander, dropship]
    options: {mass: required}
    about_options:
      mass: The mass of the craft, which a bay must have room for
    mass: mass
    cost: mass * 2
    role: craft-bay

arc_aliases:
  {fore: F, forward: F, front: F, bow: F, aft: A, rear: A, stern: A, port: AP FP, starboard: FS AS,
  fore port: FP, forward port: FP, aft port: AP, fore starboard: FS, forward starboard: FS, aft starboard: AS,
  port bow: FP, port fore: FP, port aft: AP, port quarter: AP,
  starboard bow: FS, starboard fore: FS, starboard aft: AS, starboard quarter: AS}
damage_aliases: {main drive: drive, FTL drive: ftl, B: bridge, L: life-support, P: power-core}

# Spellings that imply a size or options.
aliases:
  A battery: beam-3
  B battery: beam-2
  C battery: beam-1
  enhanced sensors: sensors-1
  enh sensors: sensors-1
  superior sensors: sensors-2
  sup sensors: sensors-2
  sup. sensors: sensors-2
  individual ECM: ecm-1
  area ECM: ecm-2
  pulser long: pulser l
  pulser medium: pulser m
  pulser close: pulser c
  area effect ECM: ecm-2
  ER SMR: salvo-rack er
  SMR ER: salvo-rack er
  ER salvo rack: salvo-rack er
  ER salvo: salvo er
  extended range salvo: salvo er
  standard salvo: salvo
  standard fighters: fighters type=standard
  std fighters: fighters type=standard
  std fighter sqdn: fighters type=standard
  interceptors: fighters type=interceptor
  interceptor fighters: fighters type=interceptor
  attack fighters: fighters type=attack
  torpedo fighters: fighters type=torpedo
  torpedo bombers: fighters type=torpedo
  fast fighters: fighters type=fast
  long-range fighters: fighters type=long-range
  LR fighters: fighters type=long-range
  heavy fighters: fighters type=heavy

about_options:
  warhead: Plain damage, a surge that tests every system, or a strike at one named system
  no-rerolls: The weaker version, whose 6s do not roll again
  magazine: Which magazine feeds it, counted from 1; with 0, launchers are dealt out in order
  er: "Extended range: the salvo reaches 36 in place of 24"
  mass: How much of the ship’s mass is given over to it
  holds: The kind of salvo that fills it when the loadout names none
  mines: How many mines it carries
  tows: The most mass that it can tow, not counting the tug itself
  carries: The total mass of the craft that it has room for
  setting: Long, medium or close range, with more dice the closer it is; any leaves the choice open
  type: "The kind of fighter: interceptors hunt fighters, and attack and torpedo types hunt ships"
  fast: The group moves 36 in place of 24
  long-range: The group has 9 endurance in place of 6, so it can fight for longer
  heavy: The fighters are harder to shoot down

reference:
  Turn: >-
    1 Write orders in secret, with any launches and FTL jumps. 2 Roll 1D6 each for initiative; the highest wins. 3 Take
    turns to move a fighter group, loser first. 4 Take turns to place a ship’s missile and bolt markers, loser first. 5
    Move all ships. 6 Secondary fighter moves; then groups and markers take targets. 7 Dogfights, point defence, fighter
    morale. 8 Missiles, bolts and fighters strike. 9 Take turns to fire a ship, winner first. One can die before it
    fires. 10 Roll for damage control, and clear spent markers.
  Orders: >-
    A ship faces along its course (1 to 12, as on a clock) and keeps its velocity. Each point of thrust changes velocity
    by 1, or turns one point (30°). 8 P2 +4: 12 means from velocity 8, turn two points to port and add 4, for 12. S is
    starboard (clockwise). With no legal order, hold course and speed.
  Moving: >-
    Make half the turn, go half the new velocity, finish the turn and go the rest. First halves round down. There is no
    top speed, reversing or collision. Measure in movement units (MU), between stands’ centres.
  Drive: >-
    Half of thrust, rounded down, may go on turning, or all of it with an advanced drive. Thrust 1 turns one point, but
    not in two turns running. The first failure halves thrust, and the second stops it; thrust 1 stops at the first.
  Vector: >-
    Optional. Drift by the old velocity, then follow the orders. MD 4 moves 4 along the facing, up to thrust. Thrusters
    add half of thrust, rounded down: one rotation to any facing (TP or TS) costs 1, and one push sideways or astern 1 a
    unit. The line from start to finish, rounded, is the new course and velocity. In Fleet Book 2 thrust pays for all,
    with any rotations but a push of only 1.
  Firing: >-
    Each working fire control allows one target a turn; with none, a ship cannot fire. Share weapons freely among those
    targets. A weapon fires once a turn, at a ship or in defence, and cannot split its dice. A range on the edge of a
    band is in the nearer one. Main guns cannot fire at fighters.
  Arcs: >-
    Six of 60°, clockwise from the bow: F (dead ahead), FS, AS, A, AP, FP. A target is in just one. Only point defence
    may fire through the aft arc.† An optional rule lifts that in a turn with no main-drive thrust.
  Beam dice: >-
    4 or 5 scores 1, and 6 scores 2. A level-1 screen stops the 4s; level 2 also cuts a 6 to 1. A natural 6 earns a
    further die, which ignores modifiers, screens and armour, and can earn another.
  Damage: >-
    Mark armour, then the hull from left to right, top row first, at once. The last hull box destroys the ship. Half on
    armour means that armour takes half of each hit, rounded up,† and the hull the rest.
  Thresholds: >-
    If a ship’s whole attack finishes a hull row, roll a die for each working system. It fails on 6 after row 1, 5+
    after row 2 and 4+ after row 3. For several rows, roll for the last, adding 1 for each extra.
  Point defence: >-
    Share it all out before rolling. Each weapon fires at one group or marker within 6 that is attacking its own ship,
    and needs no fire control. Spare kills are lost. Nothing may fire into a dogfight.
  PDS dice: >-
    4 or 5 kills one fighter or missile; 6 kills two and rolls again. A 4 misses heavy fighters. A lone missile† or a
    point of bolt takes a 6.
  Crew: >-
    Each crew star in an unmarked hull box is a damage control party. Assign them all, up to three to a system, and roll
    a die for each job: one party mends it on a 6, two on 5+ and three on 4+. Try again each turn. A success undoes one
    failure of a drive. Hull is never mended.
  Core systems: >-
    Optional; they need 1 more to fail, and can be mended. Bridge: for 1D6 turns, counting this one (on a 6, for good),
    the ship holds course and speed and cannot fire, use point defence or launch. Life support: it is a hulk after 1D6
    turns. Power core: unless it is dumped, to drift for good, the ship blows up on 5+ as each turn starts (1 less a
    turn, if abandoned).
  Setting up: >-
    On a 72 by 48 table, place ships in turn within 6 of your short edge, on any course (12 is ahead), at an agreed
    velocity.†
  Winning: >-
    After 6 to 12 turns, the higher score wins. An enemy with hull damage gives a quarter of its points; half if it has
    lost two rows, or all its thrust, fire controls or lasting weapons; and all if destroyed or gone. Round down.†
