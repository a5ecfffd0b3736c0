format: 1
game: ironclads.yaml
name: Estuary Flotilla
prefix: E
limit: 560
ships:
  - {design: estuary-flotilla/anvil-head.yaml, name: Slow Thunder}
  - {design: estuary-flotilla/tidewaiter.yaml, name: Customs House}
  - {design: estuary-flotilla/mudlark.yaml, name: Dunlin}
  - {design: estuary-flotilla/mudlark.yaml, name: Redshank}
