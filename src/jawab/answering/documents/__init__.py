"""The document answerer: hybrid retrieval, a cross-encoder, and the reader on that one's states."""
