"""Reads the windows and fees that documents promise, and compares them with the settings."""
