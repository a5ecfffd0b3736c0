"""One function for each thing that a player asks for. They return results, and print nothing."""
