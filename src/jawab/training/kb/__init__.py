"""Building the triple store and its index."""
