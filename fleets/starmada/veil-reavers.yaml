# Fast raiders with shields to the front, seeking torpedoes and fighters. They cost about the same
# as the Regency Navy.
format: 1
game: starmada
name: Veil Reavers
prefix: X
colour: "#b3261e"
limit: 1000

ships:
  - {design: veil-reavers/scabbard.yaml, name: Den of Knives}
  - {design: veil-reavers/falchion.yaml, name: Ill Wind}
  - {design: veil-reavers/falchion.yaml, name: No Quarter}
  - {design: veil-reavers/falchion.yaml, name: Red Ledger}
  - {design: veil-reavers/stiletto.yaml, name: Whisper}
  - {design: veil-reavers/stiletto.yaml, name: Cutpurse}
  - {design: veil-reavers/stiletto.yaml, name: Footpad}
