"""Stored records in the shapes that people and scripts read."""
