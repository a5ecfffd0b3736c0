# Copy this file, change the size (in mm), and name the copy with --card.
kind: size
name: A5
width: 148
height: 210
