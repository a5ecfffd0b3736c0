# Copy this file, change the size (in mm), and name the copy with --card.
kind: size
name: Poker
width: 63
height: 88
