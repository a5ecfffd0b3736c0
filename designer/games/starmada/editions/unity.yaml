# The game's own file holds the Unity figures, so this edition changes nothing.
kind: rules
game: starmada
name: Unity
