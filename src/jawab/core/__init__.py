"""Data types, settings, the workspace, language packs and file utilities that every other package uses."""
