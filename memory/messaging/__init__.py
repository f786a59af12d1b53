"""What channels and webhooks have handed in, and what waits to go out."""
