# A published house rule: beams whose 6s leap to nearby ships in place of rolling again.
kind: rules
game: full-thrust
name: Arc Lightning
systems:
  alc:
    name: Arc lightning
    like: beam
    about: A beam whose 6s leap to other enemies near the target, in place of rolling again
    aliases: [arc lightning cannon]
    symbol: circle flashes
    fire: {band: 12, bands: size, dice: size - band, six: arc}
    defence: {against: 0, kills: 0}
    on_card: yes
    text: >-
      A 6 does not roll again: it makes an arc die. Share these evenly among other enemies within 6
      and in sight of the target. They score as beam dice, and never arc again.
  heavy-alc:
    name: Heavy arc lightning
    about: Arc lightning with a longer reach, and a die of damage for every hit
    aliases: [heavy arc lightning cannon, HALC]
    sizes: 1-3
    arcs: {1: [1, 3, 6], 2+: 1-6}
    adjacent: '"error" if size == 1 else "warning"'
    mass: 2 + (arcs > 1) + (arcs > 3) if size == 1 else 3 * (size - 1) * (size + arcs)
    cost: mass * 5
    symbol: octagon flashes
    fire: {band: 18, bands: size, dice: size - band, six: arc, hit: d6, armour: half}
    on_card: yes
    text: >-
      Each point is a hit of 1D6, half on armour. A 6 makes an arc die; share these evenly among
      other enemies within 6 and in sight of the target. They hit as hard, and never arc again.
reference:
  Arc dice: >-
    Arc lightning rolls as a beam of its class does (the heavy kind in bands of 18), but is never point defence. A 6
    does its usual damage and makes one arc die, with no re-roll. Arc dice need no fire control, and ignore the firer’s
    range and arcs. Each meets its new target’s screens and armour, and neither re-rolls nor arcs again.
  Sharing arcs: >-
    The firer places any remainder. With no ship to take them they are lost. Finish each target, arcs and all, before
    the next. A target that dies still throws its arcs. A dead ship cannot be given any, and dice given to a ship that
    then dies are wasted.
