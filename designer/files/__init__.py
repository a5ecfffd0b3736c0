"""Parses YAML into values that know their lines, and edits it without losing comments."""
