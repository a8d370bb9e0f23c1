"""The path from a message to its reply: the router, the answerers and the reply policy."""
