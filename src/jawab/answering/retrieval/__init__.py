"""Retrieval, verification, reranking and confidence, for FAQ entries and articles alike. Both are called items."""
