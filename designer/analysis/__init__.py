"""Searches and sums: the smallest hull for a design, the ships that fill a fleet, and odds."""
