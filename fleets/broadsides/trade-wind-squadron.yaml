format: 1
game: broadsides.yaml
name: Trade Wind Squadron
prefix: TW
limit: 600
ships:
  - {design: trade-wind-squadron/sovereign-remedy.yaml, name: Steadfast Hope}
  - {design: trade-wind-squadron/fair-warning.yaml, name: Morning Watch}
  - {design: trade-wind-squadron/loud-report.yaml, name: Last Word}
