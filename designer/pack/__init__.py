"""Ships in; their cards, roster, reference page and the rest of a print pack out, as pages."""
