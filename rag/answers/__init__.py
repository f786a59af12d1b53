"""Chooses the sentences that answer a question, and what to quote around them."""
