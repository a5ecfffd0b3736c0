"""Damage to a Full Thrust ship: its armour, its hull and its systems."""
