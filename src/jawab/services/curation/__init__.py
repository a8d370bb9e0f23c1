"""Content curation by the support team, shared by the console and the command line."""
