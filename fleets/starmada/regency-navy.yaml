# A gun line with even shields and long-range lasers. It costs about the same as the Veil Reavers.
format: 1
game: starmada
name: Regency Navy
prefix: R
limit: 1000

ships:
  - {design: regency-navy/seneschal.yaml, name: Privy Seal}
  - {design: regency-navy/chamberlain.yaml, name: Gold Key}
  - {design: regency-navy/chamberlain.yaml, name: White Staff}
  - {design: regency-navy/chamberlain.yaml, name: Black Rod}
  - {design: regency-navy/herald.yaml, name: Clarion}
  - {design: regency-navy/herald.yaml, name: Tabard}
  - {design: regency-navy/herald.yaml, name: Pursuivant}
