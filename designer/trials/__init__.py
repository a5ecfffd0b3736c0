"""Trials: whole battles, fought by computer captains on a table. Start at `trial.py`."""
