"""Fitting the FAQ's weights to a workspace."""
