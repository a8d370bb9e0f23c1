"""Building the document index."""
