"""Drake notation, in which Starmada's players post their ships."""
