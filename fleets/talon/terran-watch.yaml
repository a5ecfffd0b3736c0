# A Terran squadron, with even shields and batteries to spend at the right moment.
format: 1
game: talon
name: Terran Watch
faction: terran
prefix: T
limit: 600
colour: "#0f6f7d"

ships:
  - {design: terran-watch/cordillera.yaml, name: Aconcagua}
  - {design: terran-watch/headland.yaml, name: Finisterre}
  - {design: terran-watch/headland.yaml, name: Agulhas}
  - {design: terran-watch/estuary.yaml, name: Severn}
  - {design: terran-watch/estuary.yaml, name: Gironde}
