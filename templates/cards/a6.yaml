# Copy this file, change the size (in mm), and name the copy with --card.
kind: size
name: A6
width: 105
height: 148
