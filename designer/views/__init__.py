"""Plain data for the command, the app and the API to present. Nothing here draws or prints."""
