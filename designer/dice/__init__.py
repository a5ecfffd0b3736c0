"""Dice that know no game: rolling them, and their exact distributions."""
