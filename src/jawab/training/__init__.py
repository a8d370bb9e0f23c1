"""Building the artifacts in models/ from a workspace's files. No other package imports torch."""
