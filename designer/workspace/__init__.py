"""Reads and saves a player's files: storage, references between files, safe saving, and undo.

The layers above reach a player's files only through this package.
"""
