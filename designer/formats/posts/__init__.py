"""Code shared by every reader of forum posts and mail, whatever the game."""
