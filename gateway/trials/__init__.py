"""Trying a tenant out from the console, with no side effects."""
