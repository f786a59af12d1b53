"""Tokens, secrets, codes and the counts that limit their use."""
