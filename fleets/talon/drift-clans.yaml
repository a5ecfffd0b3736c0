# A third side for Talon. Its hull pattern and its mass drivers come from drift-clans-rules.yaml.
format: 1
game: talon
name: Drift Clans
faction: drift-clans-rules.yaml
prefix: D
limit: 600

ships:
  - {design: drift-clans/caravanserai.yaml, name: Nine Families}
  - {design: drift-clans/caravanserai.yaml, name: Long Road Home}
  - {design: drift-clans/magpie.yaml, name: Finders Keepers}
  - {design: drift-clans/magpie.yaml, name: Odd Lot}
  - {design: drift-clans/magpie.yaml, name: Spare Part}
  - {design: drift-clans/magpie.yaml, name: Salvage Rights}
