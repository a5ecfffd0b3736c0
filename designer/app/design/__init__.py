"""The designer: the screen on which one design is edited."""
