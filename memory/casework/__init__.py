"""The action ledger, and what waits for staff or was done by them."""
