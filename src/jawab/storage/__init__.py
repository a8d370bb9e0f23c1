"""Persistence and coordination: the schema, its repositories, the event codec, and the locks that replicas share."""
