kind: rules
game: talon
name: Terran
colour: "#1c4e9c"
silhouette: naval
forbid: [disruptor, missile, fusion-cannon, afterburner]
patterns:
  crit_boxes:
    - min(hull - 2, 5)
  power_loss: box // 3
  shield_shape: 3 * ship.shields.front <= shields and 2 * ship.shields.rear >= ship.shields.front
shield_advice: Terran shields are balanced. Keep the front to a third of all boxes, and the rear to half the front or more.
