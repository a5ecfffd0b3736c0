# Living Sa’Vasku ships. Each shares its power among moving, attacking, defending and healing,
# every turn.
format: 1
game: full-thrust
name: Sa’Vasku Brood
faction: savasku
prefix: V
limit: 1000

ships:
  - {design: savasku-brood/matriarch.yaml, name: Mother of Thorns}
  - {design: savasku-brood/mantid.yaml, name: Patient Hunger}
  - {design: savasku-brood/mantid.yaml, name: Folded Blade}
  - {design: savasku-brood/nymph.yaml, name: Newly Woken}
  - {design: savasku-brood/nymph.yaml, name: Thin Voice}
  - {design: savasku-brood/nymph.yaml, name: Far Feeler}
