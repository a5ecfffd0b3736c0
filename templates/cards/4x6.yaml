# Copy this file, change the size (in mm), and name the copy with --card.
kind: size
name: 4 × 6 inch
width: 101.6
height: 152.4
