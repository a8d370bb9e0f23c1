"""Training the fact network."""
