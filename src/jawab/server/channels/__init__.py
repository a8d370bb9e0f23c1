"""The channels through which customers reach the server. A new one is one module, and one entry in `enabled`."""
