"""Full Thrust ships as players post them, which is in no fixed form."""
