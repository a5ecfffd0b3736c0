"""The trial screen: two sides fight many battles, a few in each request."""
