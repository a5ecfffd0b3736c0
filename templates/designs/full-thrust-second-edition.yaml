# A second-edition light cruiser. `hullbox show` on this file gives its ledger, and
# `hullbox catalogue full-thrust --edition second-edition` lists every system.
format: 1
game: full-thrust
edition: second-edition
name: Starter
type: Light Cruiser

mass: 24    # half of this is room for systems, and half is damage boxes
thrust: 4   # the drives cost points, but take no mass
ftl: yes    # without it, three quarters of the mass is room

# Write a system as [Nx] name [arcs]. Clockwise from the bow, the arcs are F S A P.
# A cruiser's two fire controls are free, and are not listed.
systems:
  - a-battery P F S
  - b-battery P F
  - b-battery F S
  - 2x pdaf
  - screen-1
