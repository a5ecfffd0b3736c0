kind: rules
game: full-thrust
name: Kra’Vak
colour: "#a8480f"
silhouette: raider
only: [k-gun, mkp, scattergun, fire-control, fighter-bay, craft-bay, cargo, passengers, troops, labs]
drive: advanced
loadout:
  fighters:
    require:
      rule: not-allowed
      that: type in ("standard", "heavy") and not fast and not long_range
      message: Kra’Vak fighters are standard or heavy. Choose one of those.
reference:
  Drive: >-
    An advanced drive may spend all its thrust on turning. The first failure halves thrust, and the second stops it;
    thrust 1 stops at the first.
  PDS dice: ""
  Morale: Kra’Vak fighters have a morale rule of their own, which is left to your rule book.
