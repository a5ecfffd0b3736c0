kind: words
name: German
phrases:
  hull: Rumpf
