"""Lays out a print pack as pages: ships' cards, the roster, the reference and the rest."""
