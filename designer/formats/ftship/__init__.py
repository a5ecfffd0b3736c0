"""ftShipBuilder's ships, fleets, presets and share codes, read and written."""
