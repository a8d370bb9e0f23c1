"""Normalization, language detection, PII masking and text features, shared by indexing and answering."""
