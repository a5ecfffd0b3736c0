"""Blocks in, frames out: text measured, rows wrapped, cards fitted and put on pages.

Lengths are millimetres from the top left, and type sizes are points.
"""
