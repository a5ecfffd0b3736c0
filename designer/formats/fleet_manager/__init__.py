"""The files of FullThrustFleetManager, which Hullbox reads and does not write."""
