"""Finds, exports and erases what is stored about a customer."""
