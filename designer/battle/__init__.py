"""A battle: its state, the actions that change it, and its file. Start at `apply.py`."""
