format: 1
game: broadsides.yaml
name: Salt Brethren
prefix: SB
limit: 550
ships:
  - {design: salt-brethren/short-measure.yaml, name: Bad Penny}
  - {design: salt-brethren/short-measure.yaml, name: Loaded Die}
  - {design: salt-brethren/light-finger.yaml, name: Magpie}
  - {design: salt-brethren/light-finger.yaml, name: Jackdaw}
