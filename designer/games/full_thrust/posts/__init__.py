"""Full Thrust ships as players post them, which is in no fixed form."""

from designer.games.full_thrust.posts.reader import read

__all__ = ["read"]
