"""The one combat engine.

A game says whether a weapon can fire, its stages of dice, and what a hit does: see `rules.py`.
Rolling, exact odds, firepower and survival all follow from that, and are written here once.
"""
