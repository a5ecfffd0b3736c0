kind: rules
game: talon
name: Talon
colour: "#b3261e"
silhouette: raider
forbid: [phaser, torpedo, wave-motion-gun, battery]
patterns:
  crit_boxes:
    - 2 * hull // 3 - 1
    - 2 * hull // 3 + 1
  power_loss: (box - 1) // 2 if box < 5 else (box + 1) // 3
  shield_shape: 10 * ship.shields.front >= 3 * shields and ship.shields.front > max(ship.shields.left, ship.shields.right)
shield_advice: Talon shields are front-heavy. Give the front at least 30% of all boxes, and more than either side.
