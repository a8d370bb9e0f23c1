"""The FAQ answerer, and its index of the entries that were edited since the last training."""
