"""Full Thrust's weapons. `model.py` has what a rules file can say, and `shots.py` what it means."""
