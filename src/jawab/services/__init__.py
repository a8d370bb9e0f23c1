"""Application logic that the server and the command line share."""
