"""Questions that take many trials: a fair price, a better design, and the best fleet."""
