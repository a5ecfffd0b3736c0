"""The battle screen, its attack form and its actions."""
