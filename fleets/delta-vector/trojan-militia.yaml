# Modular ships of every size, from a d4 corvette to a d12 carrier with no slot to spare. All use
# step dice, and the frigates shuffle their charts so that no two are alike.
format: 1
game: delta-vector
name: Trojan Militia
prefix: J
limit: 1000
colour: "#1c4e9c"

ships:
  - {design: trojan-militia/planetoid.yaml, name: Hektor}
  - {design: trojan-militia/bolide.yaml, name: Patroclus}
  - {design: trojan-militia/chondrite.yaml, name: Diomedes}
  - {design: trojan-militia/regolith.yaml, name: Nestor}
  - {design: trojan-militia/regolith.yaml, name: Troilus}
  - {design: trojan-militia/pebble.yaml, name: Polymele}
  - {design: trojan-militia/pebble.yaml, name: Leucus}
