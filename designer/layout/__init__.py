"""Turn blocks into frames: measure text, wrap rows, fit cards and place them on pages.

Lengths are millimetres from the top left, and type sizes are points.
"""
