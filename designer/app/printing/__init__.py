"""The print screen, its preview and its downloads."""
