"""What HTTP requests meet besides the routes: access, limits, metrics and streaming."""
