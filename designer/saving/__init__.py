"""Saves or undoes an operation, for the command line, the app and the Python API alike.

An operation says only what the player did. This package adds the changes that must follow in the
files that depend on it, or refuses it if data would be lost. So a new kind of edit is safe by
default.
"""
