# Talon. The hull formulas and the prices are fits to the printed ships, not the designers' own.
kind: rules
game: talon
name: Talon

most_power: 6
patterns:  # for a faction that gives none
  crit_boxes:
    - min(hull - 2, 5)
  power_loss: box // 3

structure:
  hull: {name: Hull, cost: 13 * ship.hull - 38}
  pattern: {name: Hull pattern, cost: "-9 * crits - sum(min(p, 12) for p in penalties)"}
  shields: {name: Shields, cost: boxes}
  power: {name: Power, cost: 2 * sum(powers)}
  turning: {name: Turning, cost: sum(4 - radius for radius in radii)}
least_price: 1

proving_hulls:  # Hullbox's own
  light: {hull: 4}
  heavy: {hull: 10}

# A weapon costs so much for each one in the group, and 1 more for each arc after the first.
systems:
  phaser: &group
    about: A quick-charging gun that does light damage, and never misses within two hexes
    aliases: [phaser bank, phasor]
    sizes: 1-3
    default_size: 1
    arcs: 1-3
    symbol: circle
    label: P
    cost: size * (8 + arcs)
    red: 1
    yellow: 1
    fire: {1: 1 2 2 2 2 2, 2: 1 1 1 2 2 2, 3: 0 0 0 0 1 1}
    text: Range 1 to 3. Each rolls a die, and does the damage listed for that face.
  torpedo:
    <<: *group
    about: Hits hard at two to four hexes, but is slow to charge and cannot fire point-blank
    aliases: [torp, torpedoes, antimatter torpedo, anti-matter torpedo, AM torpedo]
    label: T
    cost: size * (4 + arcs)
    red: 2
    yellow: 2
    damage: 4
    fire: {2: 2+, 3: 3+, 4: 5+}
    text: Range 2 to 4, so never at an adjacent ship. Each rolls to hit, for 4 damage.
  wave-motion-gun:
    <<: *group
    name: Wave-motion gun
    about: A huge gun that does massive damage at two to four hexes, and needs much power to charge
    aliases: [WMG, wave gun, wave motion cannon]
    label: W
    cost: size * (23 + arcs)
    red: 2
    yellow: 5
    damage: 10
    fire: {2: 2+, 3: 3+, 4: 3+}
    text: Range 2 to 4, so never at an adjacent ship. Each rolls to hit, for 10 damage.
  disruptor:
    <<: *group
    about: A general-purpose gun that reaches four hexes, and is most accurate at two
    aliases: [disrupter, disruptor cannon]
    label: D
    cost: size * (4 + arcs)
    red: 1
    yellow: 2
    damage: 2
    fire: {1: 5+, 2: 2+, 3: 3+, 4: 5+}
    text: Range 1 to 4. Each rolls to hit, for 2 damage.
  missile:
    <<: *group
    about: A seeker that chases its target, and reloads without spending power
    aliases: [missile launcher]
    label: M
    cost: size * (4 + arcs)
    red: 2
    yellow: 0
    damage: 2
    seeks: yes
    fire: {1: 1+, 2: 1+, 3: 1+, 4: 1+}
    text: >-
      Launched at a target at range 1 to 4, it then seeks at speed 6: a hex in every impulse. It does 2 damage when it
      arrives, with no roll. It reloads without AP.
  fusion-cannon:
    <<: *group
    about: A slow-charging gun that is devastating up close, and fades quickly with range
    aliases: [fusion, fusion gun]
    label: F
    cost: size * (28 + arcs)
    red: 3
    yellow: 3
    fire: {1: 7 7 9 9 11 11, 2: 4 4 6 6 8 8, 3: 0 0 2 2 4 4}
    text: Range 1 to 3. Each rolls a die, and does the damage listed for that face.
  battery:
    about: Saves a point of power to spend in a later impulse
    aliases: [batteries, batt]
    cost: 2
    symbol: square bolt
    text: Stores 1 AP, which can be spent in an impulse that gives the ship none.
  afterburner:
    about: Moves the ship one extra hex, once, without spending power
    aliases: [AB, after burner, burner]
    cost: 2
    one_use: yes
    symbol: triangle
    text: Once, and without AP, move one hex in an impulse in which the ship is not due to. The move may include a turn.

# Spellings that imply a size or options.
aliases:
  dual phaser: phaser-2
  twin phaser: phaser-2
  twin torpedo: torpedo-2
  twin disruptor: disruptor-2
  triple phaser: phaser-3
  dual torpedo: torpedo-2
  dual disruptor: disruptor-2
  triple disruptor: disruptor-3
  dual missile: missile-2

movement: {table: [22, 16], unit: hexes}  # Hullbox’s own
mends_on: 6
impulses: {a: [4, 5, 6], b: [3, 5, 6], c: [2, 4, 5, 6], d: [3, 4, 5, 6], e: [6], f: [1, 2, 3, 4, 5, 6]}

criticals:
  dice: 2
  rows:
    breach: {rolls: 2, name: 3 more hull, hull: 3}
    shields-down: {rolls: 3, name: Shields down*, label: Shields, lasts: repairable, drops_shields: yes}
    helm-down: {rolls: 4, name: Helm down*, label: Helm, lasts: repairable}
    weapon: {rolls: [5, 9], name: Lose a group, weapon: yes}
    thrusters: {rolls: 6, name: Turn radius +1, label: Turn +1, lasts: permanent, stacks: 2, turn: 1}
    nothing: {rolls: 7, name: No effect}
    power-relay: {rolls: 8, name: Power −1, label: Power −1, lasts: permanent, stacks: 99, boxes: 3, power: 1}
    ftl-out: {rolls: 10, name: "+1 hull, no FTL", label: FTL, lasts: battle, hull: 1}
    power-loss: {rolls: 11, name: No AP*, label: No AP, lasts: repairable}
    explosion: {rolls: 12, name: Ship explodes, explodes: yes}

reference:
  Turn: >-
    A round is impulses A to F, then the Power Phase. In each impulse the side with the initiative takes a whole turn,
    and then the other side does. 1 Remove shield reinforcements that expire now. 2 Spend Available Power (AP), ships in
    any order. 3 Move each ship that is due to. 4 Fire any charged groups that you wish.
  Impulses: A ship gains 1 AP in each impulse that lists its power, and moves in each that lists its speed.
  Spending AP: >-
    1 AP buys one of these. Charge a yellow box of one group. Pull the turn marker in, by one hex.† Sideslip: the next
    move goes to a forward side hex, without turning. Bid for the initiative, which you take when the impulse ends.
    Defend the initiative, cancelling one such bid.† Reinforce a shield, one to a side: it stops 1 damage, until the
    same impulse of the next round.† Store it in a battery.
  Moving: >-
    A ship that is due to move must go one hex. To turn, swing one hexside and then move, and put a marker as many hexes
    ahead as the turn radius. The ship cannot turn again until it reaches the marker.†
  Charging: >-
    A group fires when its bar is full, and never on part of one. One red box fills free each round, and 1 AP fills a
    yellow box. Firing empties the bar.†
  Firing: >-
    The target must be in one of the group’s arcs: front, left, right or rear. Every weapon of the group fires once.
    Roll a die for each, and read the weapon table at that range in hexes. Add up all of one ship’s damage on a target.†
    It comes off any reinforcement, then the facing shield, then the hull.† Shields do not come back during a battle.†
  Enemy missiles: They can be fired on, and 2 damage destroys one.†
  Hull: >-
    Mark boxes in order; the last one destroys the ship. The power penalty in force is that of the first unmarked box.†
    The boxes’ penalties do not add up.
  Power Phase: >-
    Pick each ship’s row of its power curve: power, speed and turn radius for the next round. It may move one row up or
    down.† Take its penalties from the power. Power below zero destroys the ship.
  Criticals: >-
    Roll 2D6 as soon as a critical box is marked, before the rest of the damage. Extra hull damage can call for another
    roll. A starred effect ends on a 6, tried once an impulse; the others last. The weapon group that is lost is a
    random one. Turn radius +1 can come twice. Power −1 starts at the next Power Phase, and adds to earlier ones and to
    the hull’s penalty.
  Shields down: All damage goes to the hull, and shield boxes are kept.
  Helm down: No turn or sideslip.
  No AP: No batteries either, and the curve cannot change. Afterburners still work.
  Retreat: >-
    A ship leaves the battle by FTL, so one with no FTL cannot retreat. One with no weapons still can, or can spend its
    power on the initiative. When a retreat is declared and made is left to your rule book.
  Winning: >-
    Victory, setting up and the first initiative are left to your scenario. Ships sharing a hex, fighters, bases and
    terrain are left to your rule book.

arc_aliases: {front: F, fore: F, forward: F, rear: A, aft: A, left: L, port: L, right: R, starboard: R}
damage_aliases:
  {no FTL: ftl-out, fore: shield-front, aft: shield-rear, port: shield-left, starboard: shield-right, front shield: shield-front,
  rear shield: shield-rear, left shield: shield-left, right shield: shield-right}
