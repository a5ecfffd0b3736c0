"""A ship on a card: its symbols packed in rows, and a hull grown round them and painted.

Here x runs to starboard from the centre line, and y aft from the top of the first row.
"""
