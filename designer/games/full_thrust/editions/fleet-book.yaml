# The game's own file is the Fleet Book price list, so this edition changes nothing.
kind: rules
game: full-thrust
name: Fleet Book
