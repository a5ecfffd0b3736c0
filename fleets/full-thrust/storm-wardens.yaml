# A fleet for the Arc Lightning house rule. Its 6s leap to nearby ships, so it punishes a close
# formation.
format: 1
game: full-thrust
name: Storm Wardens
faction: human
prefix: W
colour: "#0f6f7d"
limit: 1000

ships:
  - {design: storm-wardens/thunderhead.yaml, name: Anvil Crown}
  - {design: storm-wardens/derecho.yaml, name: Long Rumble}
  - {design: storm-wardens/derecho.yaml, name: Gale Warning}
  - {design: storm-wardens/squall.yaml, name: Cloudburst}
  - {design: storm-wardens/squall.yaml, name: Whitecap}
