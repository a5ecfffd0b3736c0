"""Merges rules files, and prices and checks a design under them."""
