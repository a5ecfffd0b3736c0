# Fire its heavy projector at a capital ship, and the arcs kill the escorts.
format: 1
game: full-thrust
name: Thunderhead
type: Battleship
faction: human
rules: [arc-lightning]
background: |
  The class was laid down round the accumulators of a worn-out refinery, and still hums at the
  same pitch. Old hands say that they can tell the state of the charge by their back teeth.

  Only *Anvil Crown* is in commission. Her sister has been promised for eleven budgets.

mass: 108
hull: 29
armour: 7
thrust: 4

systems:
  - heavy-alc-2 FP F FS
  - heavy-alc-1 AP FP F
  - heavy-alc-1 F FS AS
  - alc-2 AP FP F
  - alc-2 F FS AS
  - 2x alc-1
  - 4x pds
  - 3x fire-control
  - screen-1
