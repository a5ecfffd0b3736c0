kind: words
name: American spelling
phrases:
  armour: armor
  armoured: armored
  unarmoured: unarmored
  defence: defense
  defences: defenses
  manoeuvre: maneuver
  manoeuvres: maneuvers
  manoeuvring: maneuvering
  colour: color
  centre: center
  grey: gray
  vapour: vapor
  draught: draft
  cancelling: canceling
  centres: centers
