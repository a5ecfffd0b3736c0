"""The parts of a trial's printed report. `trial_reports.py` puts them on pages."""
