# A Kra’Vak raiding pack. Its K-guns fire ahead, and its advanced drives keep them pointing at the
# enemy.
format: 1
game: full-thrust
name: Kra’Vak Hunt
faction: kravak
prefix: K
limit: 1000

ships:
  - {design: kravak-hunt/maul.yaml, name: Breaks the Herd}
  - {design: kravak-hunt/tusk.yaml, name: Draws First Blood}
  - {design: kravak-hunt/tusk.yaml, name: Runs Them Down}
  - {design: kravak-hunt/splinter.yaml, name: Bites Once}
  - {design: kravak-hunt/splinter.yaml, name: Waits in Grass}
  - {design: kravak-hunt/splinter.yaml, name: Last to Feed}
