"""Fetches a tenant's sources, cuts them into passages and keeps their index up to date."""
