# Delta Vector. The game has no published prices or weapon figures: all of these are Hullbox's own.
kind: rules
game: delta-vector
name: Delta Vector
colour: "#1d7a52"
silhouette: naval

sizes: {corvette: 4, frigate: 6, destroyer: 8, cruiser: 10, carrier: 12}  # the die, and so the slots
swarm_up_to: 6  # the largest die that may join a swarm attack
swarm_ships: 3
most_hits: 3
pushed_steps: 2
inches_a_point: 3  # of the target's speed, for each point of evasion
frail_explodes: 5  # in place of 6, on a ship with one column of effects
light_effect: "−1 to its rolls"
module_boxes: {standard: 2, fragile: 1, reinforced: 3}
weights:
  light: {slots: 1, boxes: 1, tracking: 1, margin: 0}
  medium: {slots: 2, boxes: 2, tracking: 2, margin: 1}
  heavy: {slots: 3, boxes: 3, tracking: 4, margin: 2}
steps: [d4-2, d4-1, d4, d6, d8, d10, d12, 2d6, d8+d6, 2d8, d10+d8, 2d10, d12+d10, 2d12, d12+2d6, d12+d8+d6]
yardstick: {evasion: 4, defence: 4, near: 1}  # the target that weapons are priced against
needs: [[thrusters], [sensors], [power, hull]]  # of a modular ship: one from each list

patterns:
  thrust_limit: 0 if slots == 0 else 6 - (die - 4) // 2 + 2 * (slots - 1)

# `body` is every box on the chart, with those that destroy the ship counted twice, less 2. It is
# close to proportional to the exact mean number of hits that the ship survives.
# `defence` is the total of the three families.
structure:
  frame: {name: Frame, cost: die // 2}
  chart: {name: Chart, cost: 3 * body + body ** 2 // 12 + (ship.columns - 2) * ceil(body / 8)}
  early_death: {name: Lost when all is damaged, cost: -body}
  thrust: {name: Thrust, cost: ship.thrust * ceil(body / 12)}
  evasion: {name: Evasion, cost: ship.evasion * ceil(body / 10) + round(ship.evasion ** 2 * body / 100)}
  defence: {name: Defence, cost: (defence - 3) * ceil(body / 10) + round(defence ** 2 * body / 600)}
  shields: {name: Shields, cost: ship.shields * ceil(body / 6)}

options:
  weight: [light, medium, heavy]
  build: [standard, fragile, reinforced]
  boxes: 0

about_options:
  weight: "Takes 1, 2 or 3 slots: heavier weapons reach farther and hit harder, but track worse"
  build: "How many hits a module takes: fragile has 1 box, standard 2 and reinforced 3"
  boxes: The module’s exact number of boxes, up to 6, or 0 for the usual number

effects:
  thrusters: {first: Half thrust, last: No thrust, whole_ship: yes}
  turrets: {first: Half fire, last: No fire, explodes: 6}
  weapon-bay: {first: Half missiles, last: No missiles, explodes: 6}
  hull: {first: Penalty to crew rolls, last: Destroyed, explodes: 6, destroys: yes, whole_ship: yes}
  power: {first: Halve thrust or shields, last: "No shields, thrust 1", whole_ship: yes, halves: yes}
  sensors:
    first: Half detection and command range
    last: No offensive reactions, command penalty, specials out
    whole_ship: yes
  halved: {first: Halved, last: Knocked out}
  three-strikes: {light: Halved, first: Knocked out, last: Destroyed, destroys: yes}
  weak-spot: {last: "Blows up, harming those nearby", destroys: yes}

charts:
  standard:
    die: 6
    rows:
      thrusters: {rolls: 1}
      turrets: {rolls: 2}
      weapon-bay: {rolls: 3}
      hull: {rolls: 4}
      power: {rolls: 5}
      sensors: {rolls: 6}
  odds-evens:
    die: 10
    by_hit_roll: yes
    boxes: 3
    rows:
      weapons: {rolls: [1, 3, 5, 7, 9], effects: three-strikes}
      thrusters: {rolls: [2, 4, 6, 8, 10], effects: three-strikes}
  batteries:
    die: 6
    rows:
      thrusters: {rolls: 1, effects: halved}
      shields: {rolls: 2, effects: halved}
      primary: {rolls: 3, effects: halved}
      secondary: {rolls: 4, effects: halved}
      sensors: {rolls: 5, effects: halved}
      crew: {rolls: 6, effects: halved}

families:
  laser: {measured: course to ship, fades: 1, swarms: yes, text: From the nearest point of your course to the target ship.}
  kinetic: {measured: course to marker, swarms: yes, text: From the nearest point of your course to the target’s vector marker.}
  missile: {measured: from own marker, text: Placed within range of your vector marker. It attacks ships that start in or cross its radius.}

proving_hulls:  # Hullbox's own
  agile: {evasion: 5, defence: 3}
  armoured: {evasion: 2, defence: 6}

# A weapon's lists are for light, medium and heavy. `load` is the exact mean number of chart rolls
# that it causes on the yardstick target, and on the ships near that.
systems:
  pulse-laser:
    about: A medium-range laser, aimed at the ship itself and weaker beyond half range
    family: laser
    hit: d10
    damage: [d6, d8, d10]
    range: [12, 18, 24]
    step: [3, 5, 7]
    effects: turrets
    cost: &by-damage round(load * 12 + reach / 6)
    text: >-
      A laser: measure to the ship itself. It is weaker beyond half range.†
  beam-laser:
    about: The longest-reaching gun, aimed at the ship itself and weaker beyond half range
    family: laser
    hit: d10
    damage: [d6, d8, d10]
    range: [24, 30, 36]
    step: [3, 5, 7]
    effects: turrets
    cost: *by-damage
    text: >-
      A long-range laser: measure to the ship itself. It is weaker beyond half range.†
  cannon:
    about: A long-range kinetic gun, aimed at the target’s vector marker
    aliases: [railgun, mass driver, autocannon]
    family: kinetic
    hit: d10
    damage: [d6, d10, d12]
    range: [18, 24, 30]
    step: [3, 6, 8]
    effects: turrets
    cost: *by-damage
    text: >-
      A long-range kinetic gun: measure to the target’s vector marker.
  minigun:
    about: A short-range kinetic gun that hits often but lightly
    aliases: [mini gun, gatling]
    family: kinetic
    hit: d12
    damage: [d6, d6+1, d8+1]
    range: [9, 12, 15]
    step: [3, 5, 7]
    effects: turrets
    cost: *by-damage
    text: >-
      A short-range kinetic gun: measure to the target’s vector marker.
  shotgun:
    about: A kinetic gun that hits hard, but only at very short range
    aliases: [shot gun]
    family: kinetic
    hit: d10
    damage: [d8, d10, d12]
    range: [6, 9, 12]
    step: [4, 6, 8]
    effects: turrets
    cost: *by-damage
    text: >-
      A point-blank kinetic gun: measure to the target’s vector marker.
  missile:
    about: The all-round missile, placed ahead to attack ships that cross its radius
    family: missile
    hit: d10
    damage: [d6, d8, d10]
    range: [12, 18, 24]
    radius: 3
    step: [4, 6, 8]
    effects: weapon-bay
    cost: *by-damage
    text: Place it within range of your vector marker. It attacks each enemy that starts in or crosses its radius of 3.†
  swarm:
    about: Short-range missiles that cover a wide radius, and hit often but lightly
    aliases: [swarm missile, missile swarm]
    family: missile
    hit: d12
    damage: [d6, d6+1, d8+1]
    range: [9, 12, 15]
    radius: 4
    step: [3, 5, 7]
    effects: weapon-bay
    cost: *by-damage
    text: Place it within range of your vector marker. It attacks each enemy that starts in or crosses its radius of 4.†
  torpedo:
    about: The hardest-hitting missile, but less accurate and with a small radius
    aliases: [torp, torpedoes]
    family: missile
    hit: d8
    damage: [d10, d12, d12+2]
    range: [12, 18, 24]
    radius: 2
    step: [5, 7, 9]
    effects: weapon-bay
    cost: *by-damage
    text: Place it within range of your vector marker. It attacks each enemy that starts in or crosses its radius of 2.†
  mine:
    about: A strong charge laid close to your vector marker, to catch ships that pass it
    family: missile
    hit: d10
    damage: [d8, d10, d12]
    range: [1, 2, 3]
    radius: 3
    step: [4, 6, 8]
    effects: weapon-bay
    cost: *by-damage
    text: Place it within range of your vector marker. It attacks each enemy that starts in or crosses its radius of 3.†
  thrusters:
    about: "Give a modular ship its thrust: it needs one set, and more slots allow more thrust"
    aliases: [engine, drive]
    effects: thrusters
    cost: mass
    text: Their first effect halves the ship’s thrust, and their last stops it.
  sensors: {about: "Give a modular ship its detection and command range: it needs one set", effects: sensors, cost: mass, text: "Their first effect halves detection and command range. Their last ends offensive reactions, brings a command penalty and puts special systems out."}
  power:
    about: "Feeds thrust and shields: a modular ship needs this or a hull module"
    aliases: [reactor, power plant]
    effects: power
    cost: mass
    text: Its first effect halves thrust or shields, as the owner chooses. Its last leaves no shields, and thrust 1.
  hull: {about: "The structure whose loss destroys the ship: a modular ship needs this or power", effects: hull, cost: mass, text: "Its first effect is a penalty to crew rolls. Its last destroys the ship, which may explode."}
  weak-spot:
    about: A flaw that lowers the price, but blows the ship up when it is hit
    aliases: [weak point]
    effects: weak-spot
    boxes: 1
    cost: -3 - 2 * mass
    text: One hit blows the ship up. The harm to ships nearby is left to the players.

movement: {table: [72, 48], unit: inches}  # Hullbox’s own

reference:
  Turn: >-
    Who acts when is left to the players. For a ship:† 1 Move it. 2 Fire its weapons, one at a time. 3 Roll on each
    target’s chart, and apply the effects.
  Moving: >-
    Each ship has a vector marker, and its course is the line from the ship to the marker. Distances are in inches. How
    thrust shifts the marker, reactions and crew rolls are left to the game’s own rules.
  Firing: >-
    There are no arcs. Each weapon is a whole battery, and its family says how to measure its range. Use the target’s
    defence against that family. Every weapon’s dice, range and step, and a laser’s loss beyond half range, are
    Hullbox’s own.†
  Standard fire: >-
    Roll the hit die: each point over evasion is a hit, up to 3. Roll the damage die for each hit: each point over
    defence is a roll on the target’s chart, which ticks one box. So a 6 against evasion 4 is two hits, and damage of 3
    and 6 against defence 4 is two chart rolls.
  Speed: >-
    Under standard fire, a target adds 1 to its evasion for each full 3 inches of its speed, up to 1 against a light
    weapon, 2 a medium and 4 a heavy.†
  Charts: >-
    Roll the chart’s die, and tick a box of that row. A superficial face does nothing. An odds-and-evens chart needs no
    roll: an odd to-hit roll strikes weapons, and an even one thrusters. A hit on a full row goes to the next row with a
    free box.† A ship with every box ticked is destroyed; so is one lost when all is damaged, once every system has been
    hit.
  Effects: >-
    A row’s first effect starts when half its boxes, rounded up, are ticked, and its last when all are. A row of one box
    has only the last. Where a row can explode, roll 1D6 when it reaches that effect: the ship blows up on a 6, or on 5+
    if its chart has one stage of effect.† With spare modules, an effect on the whole ship waits for the last copy.†
  Halving: Half fire is half of a row’s weapons, rounded up.† Halved thrust and shields round down.†
  Shields: >-
    They count only against step dice, where a ship adds all its shield points to its defence step against every
    attack.†
  Winning: Victory and setting up are left to your scenario.
