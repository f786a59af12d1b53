"""What the console and the metrics read: summaries, totals and scenario runs."""
