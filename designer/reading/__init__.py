"""Paths in; appraised designs and mustered fleets out, with every fault in every file."""
