# A balanced human fleet of beams and screens, from scout to carrier. It costs about the same as
# the Cinder Reach.
format: 1
game: full-thrust
name: Meridian League
faction: human
prefix: M
limit: 1500

ships:
  - {design: meridian-league/zenith.yaml, name: High Noon}
  - {design: meridian-league/equinox.yaml, name: Even Hand}
  - {design: meridian-league/parallax.yaml, name: Second Sight}
  - {design: meridian-league/azimuth.yaml, name: True Bearing}
  - {design: meridian-league/azimuth.yaml, name: Dead Reckoning}
  - {design: meridian-league/azimuth.yaml, name: Rhumb Line}
  - {design: meridian-league/lodestar.yaml, name: Polaris}
  - {design: meridian-league/lodestar.yaml, name: Canopus}
  - {design: meridian-league/sextant.yaml, name: First Light}
  - {design: meridian-league/sextant.yaml, name: Noon Mark}
  - {design: meridian-league/sextant.yaml, name: Last Light}
