"""The database itself: its two backends, transactions, locks and signals between workers."""
