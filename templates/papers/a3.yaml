# Copy this file, change the size (in mm), and name the copy with --paper.
kind: size
name: A3
width: 297
height: 420
