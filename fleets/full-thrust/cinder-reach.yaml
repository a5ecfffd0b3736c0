# A human fleet that trades screens for armour and missiles. It costs about the same as the
# Meridian League.
format: 1
game: full-thrust
name: Cinder Reach
faction: human
prefix: C
colour: "#b3261e"
limit: 1500

ships:
  - design: cinder-reach/caldera.yaml
    name: Old Smoke
    loadout: [2x fighters, fighters type=attack, fighters type=torpedo]  # in place of the class’s usual groups
  - {design: cinder-reach/crucible.yaml, name: Trial by Fire}
  - {design: cinder-reach/firebrand.yaml, name: Hot Temper}
  - {design: cinder-reach/firebrand.yaml, name: Short Fuse}
  - {design: cinder-reach/tinder.yaml, name: Flint}
  - {design: cinder-reach/tinder.yaml, name: Kindling}
  - {design: cinder-reach/tinder.yaml, name: Touchwood}
  - {design: cinder-reach/spark.yaml, name: Ember}
  - {design: cinder-reach/spark.yaml, name: Cinder Jack}
  - {design: cinder-reach/spark.yaml, name: Will o’ the Wisp}
