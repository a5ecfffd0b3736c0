"""The files of FullThrustFleetManager, which Hullbox reads and does not write."""

from designer.games.full_thrust.fleet_manager.reader import SUFFIXES, read

__all__ = ["SUFFIXES", "read"]
