# Copy this file, change the size (in mm), and name the copy with --card.
kind: size
name: Tarot
width: 70
height: 120
