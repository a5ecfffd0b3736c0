# A third side for Talon. Its hull pattern and its mass drivers come from drift-clans-rules.yaml.
format: 1
game: talon
name: Drift Clans
faction: drift-clans-rules.yaml
prefix: D
limit: 600
background: |
  ## No fixed address

  The clans follow the war at a polite distance, and tow away whatever it leaves. No two of their
  hulls came from one yard, and few from one side. A child of the Drift can name the ship that each
  wall of her cabin used to be.

  ## The law of the tow

  - Whoever first makes a line fast owns the wreck.
  - Whoever is found alive in it is a **guest**, for as long as he can bear the cooking.
  - Nothing is thrown away, except at an enemy.

ships:
  - {design: drift-clans/caravanserai.yaml, name: Nine Families}
  - {design: drift-clans/caravanserai.yaml, name: Long Road Home}
  - {design: drift-clans/magpie.yaml, name: Finders Keepers}
  - {design: drift-clans/magpie.yaml, name: Odd Lot}
  - {design: drift-clans/magpie.yaml, name: Spare Part}
  - {design: drift-clans/magpie.yaml, name: Salvage Rights}
