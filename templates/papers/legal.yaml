# Copy this file, change the size (in mm), and name the copy with --paper.
kind: size
name: Legal
width: 215.9
height: 355.6
