"""Parsers for the user's files: tables, documents, chat logs and wiki pages."""
