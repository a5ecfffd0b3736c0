# The second edition, with More Thrust. Hull and drives cost points but take no mass.
kind: rules
game: full-thrust
name: Second edition
arcs: [F, S, A, P]
only: [pulse-torpedo, needle-beam, submunition, missile, nova-cannon, wave-gun, minelayer, minesweeper, ortillery,
  fire-control, screen, reflex-field, cloaking-field, sensors, ecm, tug, fighter-bay]
forbid: [salvo, small-craft]
without: [armour, hull-rows, cpv, crew]
covers: [human]  # More Thrust's aliens have other rules
features: []
spare_mass: yes
core_systems: []
long_rows: last
thresholds: [6, 5, 4, 4, 4]
last_threshold: 4  # not confirmed for escorts and cruisers
beam_scores:  # not confirmed, but for the first row
  - [0, 0, 0, 1, 1, 2]
  - [0, 0, 0, 0, 1, 2]
  - [0, 0, 0, 0, 1, 1]
  - [0, 0, 0, 0, 0, 1]
most_screens: 3
sluggish_thrust: 0
repairs: {most_parties: 6, each_rolls: yes}

structure:
  basic: {cost: ceil(ship.mass * (1.5 if ship.civilian else 2))}
  hull: {mass: 0, cost: 0}
  drive:
    mass: 0
    cost: >-
      ceil(ship.mass * ship.thrust * (2 if ship.mass > 100 else 1 if ship.civilian or ship.mass > 36
      else 0.5 if ship.mass > 18 else 0.25))
  ftl: {mass: 0, cost: ship.mass}
  streamlining:  # a share of the hull's points
    mass: 0
    cost: ceil(ceil(ship.mass * (1.5 if ship.civilian else 2)) * (0.5 if ship.streamlining == "full" else 0.25))

patterns:
  capacity: ceil(ship.mass * (0.1 if ship.civilian else 0.5 if ship.ftl else 0.75))
  hull: ceil(ship.mass / (4 if ship.civilian else 2))
  hull_rows: 2 if ship.mass <= 18 else 3 if ship.mass <= 36 else 4 + max(0, ceil((ship.mass - 100) / 50))
  group: >-
    "Merchant" if ship.civilian else "Escort" if ship.mass <= 18 else "Cruiser" if ship.mass <= 36
    else "Capital ship" if ship.mass <= 100 else "Supership"
  least_hull: 1
  turning: ceil(thrust / 2)
  parties: 0 if ship.civilian or ship.mass < 6 else 1 if ship.mass <= 18 else 2 if ship.mass <= 36 else 3
  mends: face == 6

included:
  fire-control: >-
    1 if ship.civilian or ship.mass <= 18 else 2 if ship.mass <= 36 else 3 + max(0, floor((ship.mass - 100) / 50))

require:
  - {rule: bad-thrust, that: ship.thrust <= 8, message: thrust is 8 at most. Lower it.}
  - {rule: bad-mass, that: not ship.civilian or 2 <= ship.mass <= 100, message: a merchant has a mass of 2 to 100. Change the mass.}

systems:
  a-battery:
    name: A battery
    about: The heaviest beam battery, which reaches 36
    aliases: [A batt, A beam, A beam battery]
    arcs: 1-3
    adjacent: yes
    mass: 3
    cost: 4 + 3 * arcs
    symbol: circle
    label: A
    require:
      - &not-aft {rule: bad-arcs, that: '"A" not in bears', message: 'no weapon fires astern. Give it arcs from P, F and S.'}
      - &warship {rule: not-allowed, that: not ship.civilian, message: 'a merchant may have only C batteries, PDAF, submunitions and one level of screen. Remove this.'}
    fire: {band: 12, bands: 3, dice: 3 - band}
    text: Rolls 3 beam dice out to 12, 2 out to 24 and 1 out to 36.
  b-battery:
    name: B battery
    about: The middle beam battery, which reaches 24
    aliases: [B batt, B beam, B beam battery]
    arcs: 1-3
    adjacent: yes
    mass: 2
    cost: 3 + 2 * arcs
    symbol: circle
    label: B
    require: [*not-aft, *warship]
    fire: {band: 12, bands: 2, dice: 2 - band}
    text: Rolls 2 beam dice out to 12, and 1 out to 24.
  c-battery:
    name: C battery
    about: The lightest beam battery, which reaches 12
    aliases: [C batt, C beam, C beam battery]
    arcs: 1-3
    adjacent: yes
    mass: 1
    cost: 2 + arcs
    symbol: circle
    label: C
    require: *not-aft
    fire: {band: 12}
    defence: {needs_control: yes, kills: face >= 5 if threat == "fighters" else face == 6}
    text: >-
      Rolls 1 beam die out to 12. It may instead fire within 6, where 5+ kills one fighter and 6 a missile. One working
      fire control serves all such shots.
  aa-battery:
    name: AA megabattery
    about: A huge beam for capital ships, with one arc and a very long reach
    aliases: [AA, AA batt, megabattery, mega battery, AA mega battery]
    arcs: 1
    mass: 5
    cost: 15
    symbol: circle
    label: AA
    require:
      - *not-aft
      - *warship
      - &capital {rule: not-allowed, that: ship.mass > 36, message: 'only a capital ship, of mass 37 or more, may have this. Remove it, or raise the mass.'}
    fire: {band: 18, bands: 3, dice: 4 - band, burns_out: yes}
    text: Rolls 4 beam dice out to 18, 3 out to 36 and 2 out to 54. Two or more 1s in one shot burn it out for the battle.
  pdaf:
    name: PDAF
    about: Point defence, which shoots at fighters and missiles that attack the ship
    aliases: [PD, point defence, point defence anti-fighter]
    mass: 1
    cost: 3
    deck: 0
    symbol: disc quarters
    defence: &flak
      kills: '[0, 0, 0, not screened, 1, 2][face - 1] if threat == "fighters" else face == 6'
      by_default: yes
    text: One flak die a turn, at fighters or a missile that attack its own ship.
  adaf:
    name: ADAF
    about: Area defence, which shoots at any fighters nearby, and so covers friends too
    aliases: [area defence, area defence anti-fighter]
    mass: 3
    cost: 10
    deck: 0
    symbol: octagon quarters
    covers: 6
    require: *warship
    defence: *flak
    text: One flak die a turn, at any group within 6, at one that attacks a friend within 6, or at a missile.
  damage-control:
    name: Damage control party
    about: One more party to mend systems that have failed
    aliases: [DCP, damage control, damage control parties, extra damage control]
    cost: 10
    deck: 4
    symbol: disc plus
    require:
      - *warship
      - rule: too-many-crew
        that: count("damage-control") <= (0 if ship.mass < 6 else 1 if ship.mass <= 18 else 2 if ship.mass <= 36 else 3)
        message: a ship may buy as many parties as it has free, which is 1 from mass 6, 2 from 19 and 3 from 37. Remove one.
    failure: {mendable: no}
    text: One more party, beside those that the ship has free. Once lost, it is lost for good.

  # These two are not allowed. They give up their other names, and a target's `pds` are its PDAF.
  beam: {aliases: []}
  pds: {name: PDS, aliases: [], defence: *flak}

  pulse-torpedo:
    arcs: 1
    default_arcs: F
    mass: 5
    cost: 15
    require:
      - &ahead {rule: bad-arcs, that: '"F" in bears', message: this weapon fires only ahead. Give it the arc F.}
      - *warship
    fire: {band: 6, to_hit: [3, 4, 5, 6], hit: d6, control: own}
    text: >-
      Roll to hit by range.† A hit does 1D6 through screens. Each target needs a fire control of its own, which cannot
      also direct beams.
  needle-beam:
    require: [*not-aft, *warship]
    fire: {band: 9, scores: [0, 0, 0, 0, 0, 0], knocks_out: 6, control: own, by_default: no, listed: no}
    text: Name a system on a ship within 9, and a 6 knocks it out. Each system aimed at needs a fire control of its own.†
  submunition:
    require: *not-aft
    fire: {band: 6, bands: 3, dice: 3 - band, screens: no}
    text: "One shot, at one target: 3 beam dice out to 6, 2 out to 12 or 1 out to 18. They ignore screens.†"
  missile:
    require: *warship
    text: >-
      One shot. It flies up to 18 a turn for three turns, and attacks a ship that ends its move within 6. Each PDAF or
      ADAF gets one shot at it. A normal warhead does 2D6 through screens. EMP rolls 1D6 less the screen level: on 3 or
      4 each system fails on 5+, and on 5 or 6 on 4+. Needle does 1D6, and knocks out a named system on 4+.
  nova-cannon:
    mass: 16
    cost: 50
    require: [*ahead, *warship, *capital]
    text: >-
      Write it in orders: that turn the ship has no thrust, screens or other fire. A template 2 across sweeps the bow
      line from 6 to 24, for 6D6. Next turn it is 4 across and goes on to 48, for 4D6; then 6 across to 72, for 2D6.†
      All that it touches takes the sum, past screens.
  wave-gun:
    mass: 10
    cost: 30
    require: [*ahead, *warship]
    text: >-
      It gains 1D6 charge in each turn ordered, may fire from 6, and is then empty. A template sweeps the bow line: 2
      across out to 12 for 4D6, 3 across to 24 for 3D6, and 4 across to 36 for 2D6. That turn the ship has no other
      fire, and no screens ahead.
  minelayer:
    options: {mines: 3}
    mass: 3
    cost: 10
    require: [*warship, {rule: over-capacity, that: mines <= 3, message: a minelayer holds three mines. Add another layer for more.}]
    fire: {band: 3, dice: 2, control: none, by_default: no, listed: no}
    text: Holds three mines. A mine fires as a B battery, for 2 beam dice, at a ship that comes within 3.†
  minesweeper: {cost: 20, require: *warship}
  ortillery: {cost: 10, require: *warship}
  fire-control:
    about: One more than the ship has free, which is 1 for an escort or merchant, 2 for a cruiser and 3 for a capital ship
    mass: 3
    cost: 10
    require: *warship
    text: Each lets the ship fire on one target a turn.
  screen:
    about: An energy shield that cuts the damage from beams and fighters, more so at each level
    sizes: 1-3
    mass: 3 * size
    cost: 25 * size
    require: {<<: *warship, that: not ship.civilian or count("screen") == size == 1}
    text: Weakens beam dice. Each generator is a level, up to 3, and is lost on its own.
  reflex-field: {mass: 6, cost: 40, require: *warship}
  cloaking-field: {mass: ceil(ship.mass / 10), cost: 2 * ship.mass, require: *warship}
  sensors: {require: *warship}
  ecm: {require: *warship}
  tug:
    about: Makes a merchant a tug or tender, whose FTL drive costs three times as much
    options: {tows: 0}
    mass: 0
    cost: 2 * ship.mass
    require: {rule: no-ftl, that: ship.ftl and ship.civilian, message: 'a tug is a merchant with an FTL drive. Set "civilian: yes" and "ftl: yes".'}
    text: Takes other ships through an FTL jump. How many is left to your rule book.
  fighter-bay:
    about: A group of six standard fighters, with their bay. A loadout pays the difference for other types
    aliases: [hangar, hangar bay, fighter hangar, fighter group, fighter squadron]
    mass: 6
    cost: 20
    comes_with: fighters
    require: [*warship, *capital]
    text: Holds one group of six. A carrier launches two groups a turn and any other ship one. Any ship lands one.†

loadout:
  fighters:
    cost: >-
      6 * (type == "attack") + 18 * (type == "torpedo") + 12 * (fast or type == "fast")
      + 12 * (long_range or type == "long-range") + 12 * (heavy or type == "heavy")
    moves: 18 if fast or type == "fast" else 12
    second_move: 0
    endurance: 5 if long_range or type == "long-range" else 3
    fire:
      - &guns {when: 'type not in ("interceptor", "torpedo")', band: 6, dice: craft, modifier: type == "attack", threat: fighters, fooled_by: cloak, control: none, by_default: no, endurance: 1}
      - {<<: *guns, when: type == "torpedo", modifier: 0, scores: [0, 0, 0, 4, 5, 6], lump: yes, once: yes, left: The group has used its torpedoes.}
    defence:
      against: threat == "fighters"
      dice: craft
      modifier: type == "interceptor"
      kills: face == 6 if type in ("attack", "torpedo") else [0, 0, 0, not screened, 1, 2][face - 1]
    about_options: {fast: The group moves 18 in place of 12, long-range: The group has five turns of combat in place of three}
    text: >-
      A group needs no orders. It moves 12 (fast 18), and attacks one ship ahead within 6: a beam die for each fighter,
      and screens count. It has three turns of combat (long-range five), and is lost if it is not home three turns after
      the last. In a dogfight each rolls a flak die.† Heavy: a 4 misses it. Interceptor: +1 in a dogfight, and cannot
      attack ships. Attack: +1 at ships. Torpedo: one attack in all; each 4+ does the number rolled, through screens.
      Those two kill one fighter on a 6 only.

aliases: {A battery: a-battery, B battery: b-battery, C battery: c-battery}
arc_aliases: {port: P, starboard: S, left: P, right: S}

reference:
  Turn: >-
    1 Write orders in secret. 2 Move all ships. 3 Move fighter groups and missiles.† 4 Fire flak, then fighters and
    missiles strike.† 5 Take turns to fire one ship.† Damage applies at once, so a ship can die before it fires. 6 Roll
    for damage control.
  Drive: Half of thrust, rounded up, may go on turning. The first failure halves thrust, and the second stops it.
  Vector: ""
  Firing: >-
    Each working fire control allows one target a turn; with none, a ship cannot fire. Share weapons freely among those
    targets. A weapon fires once a turn, at a ship or in defence, and cannot split its dice. A range on the edge of a
    band is in the nearer one. Only PDAF, ADAF and C batteries can fire at fighters or missiles.
  Arcs: >-
    Four of 90°, clockwise from the bow: F (dead ahead), S, A and P. A target is in just one. Only PDAF and ADAF may fire
    through the aft arc.
  Beam dice: >-
    4 or 5 scores 1, and 6 scores 2, with no re-roll.† A level-1 screen stops the 4s; level 2 also cuts a 6 to 1; and
    at level 3 only a 6 scores, for 1.†
  Damage: Mark the hull from left to right, top row first. The last box destroys the ship.
  Thresholds: >-
    When a row is finished, roll a die for each working system. It fails on the number at the end of that row.† If one
    attack finishes several rows, roll once for the last of them, and add 1 for each extra row.†
  Point defence: ""
  PDS dice: ""
  Flak dice: 4 or 5 kills one fighter, and 6 kills two.† A missile is killed only on a 6.
  Crew: >-
    An escort of mass 6 or more† has one damage control party, a cruiser two and a capital ship three. As a turn ends each
    party rolls its own die, and mends its system on a 6. A drive comes back by halves. What a needle destroys is lost for
    good.
  Core systems: ""
  Morale: ""
