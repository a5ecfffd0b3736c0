"""Ships, their damage, and fleets of them."""
