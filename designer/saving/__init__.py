"""The one way in which an operation is saved or undone, whichever face asked.

An operation says only what the player did. Here it gains whatever must follow in the files that
depend on it, or is refused if something would be lost. So a new kind of edit is safe by default.
"""
