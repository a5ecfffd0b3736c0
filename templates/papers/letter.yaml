# Copy this file, change the size (in mm), and name the copy with --paper.
kind: size
name: Letter
width: 215.9
height: 279.4
