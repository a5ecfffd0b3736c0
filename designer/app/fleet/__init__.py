"""The fleet screen: the roster, one ship's record, repairs and refits."""
