# Prices that were fitted to what varied designs are worth in trials. They are Hullbox's own.
kind: rules
game: delta-vector
name: Tested prices

# Boxes alone are worth little: it is evasion and defence that keep a ship firing, and each further
# point does more than the last. The 6 is there because even the frailest ship gains by them.
# `defence` is the total of the three families.
structure:
  chart: {cost: body + (ship.columns - 2) * ceil(body / 8)}
  early_death: {cost: -ceil(body / 4)}
  thrust: {cost: ceil((body + 6) * ship.thrust / 10)}
  evasion: {cost: ceil((body + 6) * ship.evasion ** 2 / 25)}
  defence: {cost: ceil((body + 6) * defence ** 2 / 250)}
  shields: {cost: ceil((body + 6) * ship.shields / 4)}

# A weapon costs its fire times its ship's protection, since a safer ship fires for longer.
# Margin fire rolls no damage die, so `load` says nothing of it.
# The least protection is 5, or else a ship with no ratings would have its weapons for nothing.
systems:
  pulse-laser:
    cost: &by-fire-and-protection >-
      ceil(
      (3 * reach if ship.resolution == "margin" else round(load * max(reach - 4, 1)))
      * max(ship.evasion + (ship.defence.laser + ship.defence.kinetic + ship.defence.missile) / 3, 5)
      / 5)
  beam-laser: {cost: *by-fire-and-protection}
  cannon: {cost: *by-fire-and-protection}
  minigun: {cost: *by-fire-and-protection}
  shotgun: {cost: *by-fire-and-protection}
  missile: {cost: *by-fire-and-protection}
  swarm: {cost: *by-fire-and-protection}
  torpedo: {cost: *by-fire-and-protection}
  mine: {cost: *by-fire-and-protection}
