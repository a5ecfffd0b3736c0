# Copy this file, change the size (in mm), and name the copy with --paper.
kind: size
name: A4
width: 210
height: 297
