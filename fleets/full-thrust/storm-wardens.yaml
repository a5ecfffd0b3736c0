# A fleet for the Arc Lightning house rule. Its 6s leap to nearby ships, so it punishes a close
# formation.
format: 1
game: full-thrust
name: Storm Wardens
faction: human
prefix: W
colour: "#0f6f7d"
limit: 1000
background: |
  ## Keepers of the weather

  Nobody settles a gas giant for the view. The first crews came to Tempest for its helium, and
  stayed because the skimmers that they had bought on credit could not climb out again fully
  laden. They learned to read the storms, and then to bleed them: a cable trailed through the
  cloud tops will run a refinery for a year.

  The Wardens began as the people who went out to mend the cables. When raiders came for the
  harvest, the tender *Patient Margaret* had no gun to answer with, so her master emptied her
  accumulators at the nearest of them. The bolt went through three ships.

  > We did not invent the weapon. We only stopped apologising for it.

  ## How they fight

  A Warden captain is taught three things, in this order.

  1. **Aim at the largest ship.** It is the easiest to hit, and its escorts stand close.
  2. **Never chase.** An enemy who scatters has already given up his point defence.
  3. **Count the thunder.** Know how far the next ship is before you fire at this one.

ships:
  - {design: storm-wardens/thunderhead.yaml, name: Anvil Crown}
  - {design: storm-wardens/derecho.yaml, name: Long Rumble}
  - {design: storm-wardens/derecho.yaml, name: Gale Warning}
  - {design: storm-wardens/squall.yaml, name: Cloudburst}
  - {design: storm-wardens/squall.yaml, name: Whitecap}
