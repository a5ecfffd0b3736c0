"""Appraised designs in; named ships with their loadouts and damage, under a limit, out."""
