"""The home screen, the library, and the screens that make new files."""
