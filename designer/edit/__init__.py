"""Edits that return a new document or an `Operation`. Nothing here saves: `saving/` does."""
