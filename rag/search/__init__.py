"""Finds and ranks the passages of an index for a question."""
