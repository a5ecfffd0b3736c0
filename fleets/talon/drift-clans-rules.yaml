# A home-made faction. Copy this file to start your own, and name it as a design's `faction`.
format: 1
kind: rules
game: talon
name: Drift Clans
colour: "#7a5c12"
silhouette: shell

# Salvaged hulls break early, but keep their power for longer than either navy's.
patterns:
  crit_boxes:  # positions, counted from 1
    - 2
    - hull - 1
  power_loss: box // 4  # the penalty in each box
  shield_shape: ship.shields.left == ship.shields.front
shield_advice: The clans fight broadside on. Make the sides as strong as the front.

only: [mass-driver, phaser, battery, afterburner]

systems:
  mass-driver:
    name: Mass driver
    about: A short-range gun that needs little power to charge, and is most accurate up close
    sizes: 1-2  # weapons in a group
    default_size: 1
    arcs: 1-2
    cost: size * (7 + arcs)
    symbol: circle
    label: MD
    red: 2  # squares and circles on its charge bar
    yellow: 1
    damage: 3
    fire: {1: 2+, 2: 3+, 3: 5+}  # the roll that hits, at each range
