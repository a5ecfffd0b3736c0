# British steamers: few and costly, but armoured, and with guns that outrange anything Martian.
format: 1
game: sky-galleons
name: Canal Squadron
faction: british
prefix: B
limit: 160000

ships:
  - {design: canal-squadron/bittern.yaml, name: HMS Assiduous}
  - {design: canal-squadron/curlew.yaml, name: HMS Punctual}
  - {design: canal-squadron/pipit.yaml, name: HMS Errand}
