"""Text that knows no game: names and numbers as people type them, and as Hullbox writes them."""
