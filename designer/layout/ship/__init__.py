"""Draw a ship: pack its symbols in rows, grow a hull round them, and paint it.

Here x runs to starboard from the centre line, and y aft from the top of the first row.
"""
