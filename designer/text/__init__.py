"""Numbers, lists and events, put into words."""
